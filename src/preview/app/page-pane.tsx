import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { View } from '../view.js';
import { PageFrame, type FrameEvents } from './page-frame.js';
import { t } from './start.js';

interface Props {
  view: View | undefined;
  /** Why the part under the pointer is not ingested. */
  dropped: string | undefined;
  events: FrameEvents;
  onReady: (frame: PageFrame) => void;
}

export function PagePane({ view, dropped, events, onReady }: Props): JSX.Element {
  const element = useRef<HTMLIFrameElement>(null);
  useLayoutEffect(() => {
    const frame = element.current!;
    frame.addEventListener('load', () => onReady(new PageFrame(frame, events)));
  }, [events, onReady]);

  return (
    <section class="page-pane" aria-label={t('page')}>
      {view?.notes.map((note) => (
        <p class="note" key={note}>
          {note}
        </p>
      ))}
      <iframe
        ref={element}
        title={t('pageFrame')}
        sandbox="allow-same-origin"
        srcdoc="<!doctype html><html><head></head><body></body></html>"
      />
      <p class="legend">
        <span class="key tinted">{t('inChunk')}</span>
        {view?.marks.some(({ chunks = [] }) => chunks.length > 1) && <span class="key hatched">{t('inSeveral')}</span>}
        <span class={dropped ? 'key greyed pointed' : 'key greyed'}>
          {dropped ? t('droppedAs', { reason: dropped }) : t('notIngested')}
        </span>
        {view && (
          <span class="selected-by">
            {t('selectedBy')} <code>{view.selectedBy}</code>
          </span>
        )}
      </p>
    </section>
  );
}
