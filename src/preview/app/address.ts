import { useEffect, useState } from 'preact/hooks';
import { TABS, type Tab } from './results.js';
import { START } from './start.js';
import { CHOICE_NAMES, type Chosen } from './switches.js';

/** What the address bar holds, so that a reload, a bookmark and the Back button all work. */
export interface Address {
  page: string;
  tab: Tab;
  chosen: Chosen;
}

/** The home page, or else the first of those nearest to it. */
function firstPage(): string {
  const rank = (url: string): number => url.split('/').length - (/\/(?:(?:index|readme)\.\w+)?$/i.test(url) ? 0.5 : 0);
  return START.pages.reduce((best, url) => (rank(url) < rank(best) ? url : best), START.pages[0] ?? '');
}

function readAddress(): Address {
  const query = new URLSearchParams(location.hash.slice(1));
  const names = START.isLive ? CHOICE_NAMES.filter((name) => query.has(name)) : [];
  return {
    page: query.get('page') ?? firstPage(),
    tab: TABS.find((tab) => tab === query.get('tab')) ?? 'chunks',
    chosen: Object.fromEntries(names.map((name) => [name, query.get(name)!])),
  };
}

export function useAddress(): [Address, (change: Partial<Address>) => void] {
  const [address, setAddress] = useState(readAddress);
  useEffect(() => addEventListener('popstate', () => setAddress(readAddress())), []);
  const [change] = useState(() => (changed: Partial<Address>): void => {
    const before = readAddress();
    const { page, tab, chosen } = { ...before, ...changed };
    const hash = `#${new URLSearchParams({ page, ...(tab !== 'chunks' && { tab }), ...chosen })}`;
    history[page === before.page ? 'replaceState' : 'pushState'](null, '', hash.replaceAll('%2F', '/'));
    setAddress({ page, tab, chosen });
  });
  return [address, change];
}
