const VIEWS = ['overview', 'findings', 'pages', 'editors', 'changes', 'page'] as const;
export type View = (typeof VIEWS)[number];

export type Query = Record<string, string | undefined>;

/** What the reader is looking at. It lives in the address, so that every page and every filter has a link. */
export interface Route {
  view: View;
  query: Query;
}

export function hrefOf(view: View, query: Query = {}): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1]));
  const search = new URLSearchParams(given).toString().replaceAll('%2F', '/');
  return `#${view}${search && `?${search}`}`;
}

export function routeOf(hash: string): Route {
  const [, name, search] = /^#(\w*)\??(.*)$/.exec(hash) ?? [];
  return {
    view: VIEWS.find((view) => view === name) ?? 'overview',
    query: Object.fromEntries(new URLSearchParams(search)),
  };
}
