import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { View } from '../view.js';
import type { Address } from './address.js';
import type { FrameEvents, PageFrame, Spot } from './page-frame.js';
import { lightEntries, revealEntry, type Pointer } from './pointing.js';
import { t } from './start.js';

/** Ties the page in its frame to the lists beside it. */
export function useBothSides(view: View | undefined, change: (address: Partial<Address>) => void) {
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
    now.onArrival?.();
    now.onArrival = undefined;
  }, [view, frame, now, sides]);

  return { ...sides, frame, setFrame, dropped };
}
