export interface Pin {
  kind: 'chunk' | 'finding';
  /** The chunk's number, or the finding's index. */
  id: number;
  /** Asked each time, since what is visible changes as styles load and parts unfold. */
  at: () => Element | undefined;
  className: string;
  title: string;
}

/** A pin's width with its gap, in pixels. */
const STEP = 22;
/** The room that a chunk's number and bar take beside its text. */
export const GUTTER = STEP + 9;

/** Where the lines start in which an element stands. A chunk may begin in the middle of one. */
export function marginOf(element: Element): number {
  let block = element;
  while (block.parentElement && /^(?:inline|table-cell)$/.test(getComputedStyle(block).display))
    block = block.parentElement;
  return block.getBoundingClientRect().left;
}

/** The numbers of chunks and findings, in a layer above the page that the page's own styles don't reach. */
export class PinLayer {
  private readonly host: HTMLElement;
  private readonly root: ShadowRoot;
  private pins = new Map<EventTarget, Pin>();
  private isDue = false;

  constructor(
    private readonly page: Document,
    styles: CSSStyleSheet,
  ) {
    this.host = page.documentElement.appendChild(page.createElement('lint-site-pins'));
    // The lists beside the page give the same to a keyboard or a screen reader.
    this.host.ariaHidden = 'true';
    this.root = this.host.attachShadow({ mode: 'open' });
    this.root.adoptedStyleSheets = [styles];
    const place = (): void => this.placeSoon();
    new ResizeObserver(place).observe(page.body);
    for (const type of ['load', 'toggle', 'contentvisibilityautostatechange']) page.addEventListener(type, place, true);
    page.addEventListener('scroll', ({ target }) => target !== page && place(), true);
    page.defaultView!.addEventListener('resize', place);
  }

  show(pins: Pin[]): void {
    this.pins = new Map(
      pins.map((pin) => {
        const element = this.page.createElement('span');
        element.className = `pin ${pin.kind} ${pin.className}`;
        element.title = pin.title;
        if (pin.kind === 'chunk') element.textContent = String(pin.id);
        return [element, pin];
      }),
    );
    this.placeSoon();
  }

  pinOf(event: Event): Pin | undefined {
    return this.pins.get(event.composedPath()[0]!);
  }

  private placeSoon(): void {
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame(() => {
      this.isDue = false;
      this.place();
    });
  }

  /** A chunk's number goes left of its start, and a finding's pin at its element's top right. */
  private place(): void {
    const origin = this.host.getBoundingClientRect();
    const width = this.page.documentElement.clientWidth;
    const taken = new Set<string>();
    const placed = [...this.pins].flatMap(([element, pin]) => {
      const at = pin.at();
      const [box] = at?.checkVisibility({ contentVisibilityAuto: true }) ? at.getClientRects() : [];
      if (!at || !box) return [];
      const isChunk = pin.kind === 'chunk';
      const top = Math.max(0, Math.round(box.top - origin.top - (isChunk ? 0 : STEP / 3)));
      let left = Math.round(
        isChunk ? Math.max(1, marginOf(at) - GUTTER) : Math.min(width - STEP, box.right - STEP / 2),
      );
      while (taken.has(`${left} ${top}`)) left += isChunk ? STEP : -STEP;
      taken.add(`${left} ${top}`);
      return [{ element: element as HTMLElement, left: left - origin.left, top }];
    });
    for (const { element, left, top } of placed) element.style.translate = `${left}px ${top}px`;
    this.root.replaceChildren(...placed.map(({ element }) => element));
  }
}
