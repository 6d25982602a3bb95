import { ASSET_SCHEME, type Problem, type View } from '../view.js';
import { embedded, START, t } from './start.js';

const ASSET = new RegExp(`${ASSET_SCHEME}(\\w+)`, 'g');
const assetUrls = new Map<string, string>();

function assetUrl(id: string): string {
  if (!assetUrls.has(id)) {
    // Style sheets may import each other in a circle.
    assetUrls.set(id, 'data:,');
    const { css, url } = (embedded(`asset-${id}`) ?? {}) as { css?: string; url?: string };
    if (url) assetUrls.set(id, url);
    if (css) assetUrls.set(id, `data:text/css;charset=utf-8,${encodeURIComponent(withAssets(css))}`);
  }
  return assetUrls.get(id)!;
}

const withAssets = (text: string): string => text.replace(ASSET, (_, id: string) => assetUrl(id));

export async function request<T>(path: string, query: string): Promise<T | Problem> {
  try {
    return (await (await fetch(`${path}?${query}`)).json()) as T | Problem;
  } catch {
    return { problem: t('unreachable') };
  }
}

/** From the server, or from the static version's own data. */
export async function loadView(query: string): Promise<View | Problem> {
  if (START.isLive) return request<View>('/view', query);
  const url = new URLSearchParams(query).get('page')!;
  const view = embedded(`view-${START.pages.indexOf(url)}`) as View | Problem | null;
  if (!view) return { problem: t('unknownPage', { url }) };
  return 'problem' in view ? view : { ...view, mirror: withAssets(view.mirror) };
}
