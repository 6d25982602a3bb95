import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Problem, View } from '../view.js';
import { loadView } from './data.js';
import { START } from './start.js';

export interface Shown {
  /** The last one that could be made. It stays on screen beside a problem. */
  view?: View | undefined;
  problem?: Problem | undefined;
}

/** A browser allows six connections to a host, so a tab in the background gives its own up. */
function useIsVisible(): boolean {
  const [isVisible, setVisible] = useState(!document.hidden);
  useEffect(() => document.addEventListener('visibilitychange', () => setVisible(!document.hidden)), []);
  return isVisible;
}

/** The view for a query, kept up to date with the page's files. */
export function useView(page: string, query: string): Shown & { isConnected: boolean } {
  const [shown, setShown] = useState<Shown>({});
  const [isConnected, setConnected] = useState(true);
  const state = useRef({ query, stamp: '', isLoading: false, isDue: false }).current;

  // One request at a time: a burst of saves costs two.
  const reload = useCallback(async () => {
    state.isDue = true;
    if (state.isLoading) return;
    state.isLoading = true;
    while (state.isDue) {
      state.isDue = false;
      const asked = state.query;
      const loaded = await loadView(asked);
      state.stamp = 'problem' in loaded ? '?' : loaded.stamp;
      if (state.isDue) continue;
      setShown(({ view }) => ('problem' in loaded ? { view, problem: loaded } : { view: loaded }));
    }
    state.isLoading = false;
  }, [state]);

  useLayoutEffect(() => {
    state.query = query;
    void reload();
  }, [query, reload, state]);

  // The server knows which style sheets to watch once it has made the page's view.
  const isReady = shown.view?.url === page || shown.problem !== undefined;
  const fileCount = shown.view?.stamp.length;
  const isVisible = useIsVisible();
  useEffect(() => {
    if (!START.isLive || !isReady || !isVisible) return undefined;
    const events = new EventSource(`/events?${new URLSearchParams({ page })}`);
    events.addEventListener('open', () => setConnected(true));
    events.addEventListener('error', () => {
      setConnected(false);
      // A server that is started again may have other settings.
      state.stamp = '?';
    });
    events.addEventListener('message', ({ data }: MessageEvent<string>) => {
      if (JSON.parse(data) !== state.stamp) void reload();
    });
    return () => events.close();
  }, [page, isReady, fileCount, isVisible, reload, state]);

  return { ...shown, isConnected };
}
