// The report's script. The overview is already in the file; this draws the other views.
import { render, type JSX } from 'preact';
import type { ReportData } from './data.js';
import type { ViewProps } from './explorer/controls.js';
import { ChangesView, EditorsView, FindingsView, PagesView } from './explorer/lists.js';
import { modelOf } from './explorer/model.js';
import { PageView } from './explorer/page-view.js';
import { hrefOf, routeOf, type Query, type Route, type View } from './route.js';
import { LocaleContext } from './words.js';

const VIEWS: Record<View, (props: ViewProps) => JSX.Element | null> = {
  overview: () => null,
  findings: FindingsView,
  pages: PagesView,
  editors: EditorsView,
  changes: ChangesView,
  page: PageView,
};

const model = modelOf(JSON.parse(document.querySelector('#report-data')!.textContent) as ReportData);
const summary = document.querySelector<HTMLElement>('#summary-view')!;
const explorer = document.querySelector<HTMLElement>('#explorer-view')!;

function draw({ view, query }: Route): void {
  const Current = VIEWS[view];
  function setQuery(next: Query): void {
    history.replaceState(null, '', hrefOf(view, next));
    draw({ view, query: next });
  }
  // The first thing to be left out, the chunks' text, shows only on a page.
  const lacksDetail = model.omissions.length > (view === 'page' ? 0 : 1);
  summary.hidden = view !== 'overview';
  explorer.hidden = !summary.hidden;
  render(
    <LocaleContext.Provider value={model.locale}>
      {lacksDetail && <p class="notice info">{model.omissions.join(' ')}</p>}
      <Current model={model} query={query} setQuery={setQuery} />
    </LocaleContext.Provider>,
    explorer,
  );
  for (const tab of document.querySelectorAll<HTMLAnchorElement>('nav a'))
    tab.ariaCurrent = tab.hash === hrefOf(view === 'page' ? 'pages' : view) ? 'page' : null;
}

/** Puts the eye and the keyboard at the chunk that the address names, or else at the start of the view. */
function arrive({ query }: Route, isFirst: boolean): void {
  const chunk = document.getElementById(`chunk-${query.chunk}`);
  const start = chunk ?? (isFirst ? null : document.querySelector<HTMLElement>('main > :not([hidden]) h2'));
  if (!start) return;
  start.tabIndex = -1;
  start.focus({ preventScroll: true });
  if (chunk) chunk.scrollIntoView();
  else scrollTo(0, (history.state as number | null) ?? 0);
}

function follow(isFirst: boolean): void {
  const route = routeOf(location.hash);
  draw(route);
  arrive(route, isFirst);
}

addEventListener('hashchange', () => follow(false));
// The browser would restore the place in a list before that list is drawn again.
history.scrollRestoration = 'manual';
addEventListener('click', ({ target }) => {
  const link = (target as Element).closest('a');
  if (!link) return;
  history.replaceState(scrollY, '');
  // A link to where the reader already is fires no hashchange.
  if (link.href === location.href) setTimeout(() => follow(false));
});
addEventListener('beforeprint', () => document.querySelectorAll('details').forEach((list) => (list.open = true)));
document.documentElement.classList.add('scripted');
follow(true);
