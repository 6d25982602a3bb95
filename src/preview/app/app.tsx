import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { decodeEscapes } from '../../common/urls.js';
import type { View } from '../view.js';
import { useAddress, type Address } from './address.js';
import type { FrameEvents, PageFrame, Spot } from './page-frame.js';
import { PagePane } from './page-pane.js';
import { lightEntries, revealEntry, type Pointer } from './pointing.js';
import { Results } from './results.js';
import { START, t } from './start.js';
import { Switches } from './switches.js';
import { useView } from './use-view.js';

function PagePicker({ page, onPick }: { page: string; onPick: (page: string) => void }): JSX.Element {
  const options = useMemo(
    () =>
      (START.pages.includes(page) ? START.pages : [...START.pages, page]).map((url) => (
        <option key={url} value={url}>
          {decodeEscapes(url)}
        </option>
      )),
    [page],
  );
  if (options.length === 1) return <code class="picker">{decodeEscapes(page)}</code>;
  return (
    <select class="picker" aria-label={t('page')} value={page} onChange={(event) => onPick(event.currentTarget.value)}>
      {options}
    </select>
  );
}

/** Ties the page in its frame to the lists beside it. */
function useBothSides(view: View | undefined, change: (address: Partial<Address>) => void) {
  const [frame, setFrame] = useState<PageFrame>();
  const [dropped, setDropped] = useState<string>();
  const now = useRef<{ frame?: PageFrame; view?: View; spot: Spot; onArrival?: () => void }>({ spot: {} }).current;

  const sides = useMemo(() => {
    const point = (spot: Spot): void => {
      now.spot = spot;
      now.frame?.light(spot);
      lightEntries(spot);
    };
    const pointer: Pointer = { point, reveal: (spot) => void now.frame?.reveal(spot) };
    /** Opens a page, then acts on it. */
    const visit = (page: string, act: () => void): void => {
      if (page === now.view?.url) return act();
      now.onArrival = act;
      change({ page });
    };
    const events: FrameEvents = {
      point(spot) {
        setDropped(spot.dropped);
        if (spot.chunk === now.spot.chunk && spot.finding === now.spot.finding) return;
        point(spot);
        revealEntry(spot);
      },
      choose(spot) {
        if (spot.finding === undefined) return void revealEntry(spot);
        change({ tab: 'findings' });
        requestAnimationFrame(() => {
          point(spot);
          revealEntry(spot);
        });
      },
      go: (page, fragment) => visit(page, () => void now.frame?.goTo(fragment)),
    };
    return { pointer, events, visit };
  }, [change, now]);

  useLayoutEffect(() => {
    if (!view || !frame) return;
    const isNewPage = view.url !== now.view?.url;
    Object.assign(now, { frame, view });
    frame.show(view);
    document.title = `${view.title} · ${t('preview')} · lint-site`;
    sides.pointer.point(isNewPage ? {} : now.spot);
    if (!isNewPage) return;
    if (now.onArrival === undefined || !document.querySelector('.ask:not([hidden] *)'))
      document.getElementById('panel')!.scrollTo(0, 0);
    now.onArrival?.();
    now.onArrival = undefined;
  }, [view, frame, now, sides]);

  return { ...sides, frame, setFrame, dropped };
}

export function App(): JSX.Element {
  const [{ page, tab, chosen }, change] = useAddress();
  // The server leaves out a bulky text until its tab is opened.
  const extra = START.isLive && (tab === 'markdown' || tab === 'html') ? { tab } : undefined;
  const { view, problem, isConnected } = useView(page, String(new URLSearchParams({ page, ...extra, ...chosen })));
  const { pointer, events, setFrame, dropped } = useBothSides(view, change);
  const results = useMemo(
    () => <Results view={view} tab={tab} pointer={pointer} onTab={(next) => change({ tab: next })} />,
    [view, tab, pointer, change],
  );

  return (
    <>
      <header>
        <button type="button" class="skip" onClick={() => document.getElementById('panel')!.focus()}>
          {t('skipToChunks')}
        </button>
        <div class="masthead">
          <span class="brand">
            lint-site <span>{t('preview')}</span>
          </span>
          <h1>{view?.title ?? t(problem ? 'preview' : 'loading')}</h1>
          <PagePicker page={page} onPick={(next) => change({ page: next })} />
          {START.isLive && (
            <span role="status" class={isConnected ? 'key ok' : 'key stopped'}>
              {t(isConnected ? 'live' : 'stopped')}
            </span>
          )}
        </div>
        <Switches view={view} chosen={chosen} problem={problem} onChange={(next) => change({ chosen: next })} />
        <p id="problem" role="alert">
          {problem?.problem}
        </p>
      </header>
      <main>
        <PagePane view={view} dropped={dropped} events={events} onReady={setFrame} />
        {results}
      </main>
    </>
  );
}
