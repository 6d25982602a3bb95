import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatNumber } from '../../common/wording.js';
import type { View } from '../view.js';
import { ChunkList } from './chunks.js';
import { FindingList } from './findings.js';
import { pointsAt, type Pointer } from './pointing.js';
import { START, t, tintOf } from './start.js';

const ALL_TABS = ['chunks', 'findings', 'markdown', 'html', 'ask'] as const;
export type Tab = (typeof ALL_TABS)[number];
/** A search needs the server. */
export const TABS = ALL_TABS.filter((tab) => START.isLive || tab !== 'ask');

/** Reduced HTML has no layout white space. A line for each block makes it readable. */
const BLOCK_START = /(?<=>)(?=<(?:h[1-6]|p|div|section|article|[uod]l|li|d[td]|table|tr|pre|blockquote|figure)[ >])/g;

interface Props {
  view: View | undefined;
  tab: Tab;
  pointer: Pointer;
  onTab: (tab: Tab) => void;
  /** The question box, which keeps its results while another tab is open. */
  children?: ComponentChildren;
}

function MarkdownText({ view, pointer }: { view: View; pointer: Pointer }): JSX.Element {
  const { text = '', stretches = [] } = view.markdown ?? {};
  return (
    <pre class="source" lang={view.language}>
      {stretches.map(({ start, end, chunks }) => {
        const chunk = chunks.at(-1);
        return chunk === undefined ? (
          text.slice(start, end)
        ) : (
          <span
            key={start}
            class={`stretch tint-${tintOf(chunk)}`}
            {...pointsAt({ chunk }, pointer)}
            onClick={() => pointer.reveal({ chunk })}
          >
            {text.slice(start, end)}
          </span>
        );
      })}
    </pre>
  );
}

function Tabs({ view, tab, onTab }: Props): JSX.Element {
  const counts: Partial<Record<Tab, number>> = view
    ? { chunks: view.chunks.length, findings: view.findings.length }
    : {};
  function onKeyDown(event: KeyboardEvent): void {
    const at = TABS.indexOf(tab);
    const index = { ArrowRight: (at + 1) % TABS.length, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (index === undefined) return;
    event.preventDefault();
    onTab(TABS.at(index)!);
    document.getElementById(`tab-${TABS.at(index)}`)!.focus();
  }
  return (
    <div role="tablist" aria-label={t('results')} onKeyDown={onKeyDown}>
      {TABS.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          id={`tab-${name}`}
          aria-controls="panel"
          aria-selected={name === tab}
          tabIndex={name === tab ? 0 : -1}
          onClick={() => onTab(name)}
        >
          {t(name)}
          {counts[name] !== undefined && <span class="count"> {formatNumber(counts[name], START.locale)}</span>}
        </button>
      ))}
    </div>
  );
}

export function Results(props: Props): JSX.Element {
  const { view, tab, pointer, onTab, children } = props;
  const panel = useRef<HTMLDivElement>(null);
  // A search's results stay as they are when one of them opens another page.
  const subject = tab === 'ask' ? tab : `${tab} ${view?.url}`;
  useLayoutEffect(() => {
    panel.current!.scrollTop = 0;
  }, [subject]);
  return (
    <section class="results" aria-label={t('results')}>
      <Tabs {...props} />
      <div ref={panel} id="panel" role="tabpanel" aria-labelledby={`tab-${tab}`} tabIndex={0}>
        {view && tab === 'chunks' && <ChunkList view={view} pointer={pointer} onFindings={() => onTab('findings')} />}
        {view && tab === 'findings' && <FindingList view={view} pointer={pointer} />}
        {view && tab === 'markdown' && <MarkdownText view={view} pointer={pointer} />}
        {view && tab === 'html' && <pre class="source">{view.reducedHtml?.replace(BLOCK_START, '\n')}</pre>}
        {children}
      </div>
    </section>
  );
}
