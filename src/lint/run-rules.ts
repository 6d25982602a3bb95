import { messageOf } from '../common/errors.js';
import { shortHash } from '../common/hash.js';
import { cached } from '../common/remember.js';
import { shorten } from '../common/text.js';
import type { Args } from '../common/wording.js';
import type { ActiveRule, PagePlan } from '../config/plan.js';
import type { Chunk } from '../ingest/chunks.js';
import { chunkOf, type IngestedPage } from '../ingest/ingest.js';
import { NO_CONTENT } from '../ingest/select/selection.js';
import { attribute, childElements, firstClassOf, isHeading, textOf, type Element } from '../page/dom.js';
import { coveredBy, holderOf, type Range } from '../page/ranges.js';
import type { PageDetails, Place } from '../rules/define-rule.js';
import { changeOf } from '../rules/editing/change.js';
import { isGeneratedList } from '../rules/facts/generated-list.js';
import { hintsOf, SECTION } from '../semantics/lexicon/hints.js';
import { gravityOf, type RawFinding, type RuleFailure } from './raw-finding.js';
import { forAuthors } from './source-files/pointers.js';
import { findSuppressions, isSuppressed, type Suppression } from './suppressions.js';

/** A finding while its page is still in memory. */
export interface PlacedFinding {
  finding: RawFinding;
  element: Element | undefined;
}

/** A template is told by the few elements nearest to the fault. Further out, pages differ for other reasons. */
const SIGNATURE_DEPTH = 3;
const MAX_SUBJECT_MARKUP = 2000;
/** Enough of a section to tell it from the others, and little enough to survive most edits. */
const SECTION_OPENING = 200;

/** Numbers in class names tell pages and cards apart, not templates. */
function signatureOf(element: Element | undefined): string {
  const steps: string[] = [];
  for (let node = element; node && steps.length < SIGNATURE_DEPTH && node.name !== 'html'; node = node.parent) {
    if (node !== element && (node.name === 'body' || !node.className)) continue;
    // The author's own sections say where a piece was put, not what it is.
    if (steps.length > 1 && (hintsOf(node) & SECTION || node.className.endsWith('list'))) break;
    const step = node.name === 'body' ? node.name : `${node.name}.${firstClassOf(node).replace(/\d+/g, '')}`;
    if (step !== steps.at(-1)) steps.push(step);
    // Above the content's own landmark, nothing belongs to the same piece of the template.
    if (node.name === 'article' || node.name === 'main') break;
  }
  return steps.join('<');
}

function subjectOf(element: Element | undefined): string {
  if (!element || element.end - element.start > MAX_SUBJECT_MARKUP) return element?.id ?? '';
  return (
    shorten(textOf(element), 80) ||
    (attribute(element, 'src') ?? attribute(element, 'href') ?? '').replace(/^https?:\/\/[^/]*/, '').slice(0, 200)
  );
}

function selectorOf(element: Element): string {
  if (/^[a-z][\w-]*$/i.test(element.id)) return `#${element.id}`;
  if (!element.parent || element.name === 'body' || element.name === 'head') return element.name;
  const twins = childElements(element.parent).filter(({ name }) => name === element.name);
  return `${selectorOf(element.parent)} > ${element.name}${twins.length > 1 ? `:nth-of-type(${twins.indexOf(element) + 1})` : ''}`;
}

const rangeOf = (at: Place): Range => ('element' in at ? at.element : at);

/** What a reader, or a later run, finds the place by. A fault of the whole page has none but its chunk's heading. */
function signpostsOf(
  page: IngestedPage,
  range: Range,
  element: Element | undefined,
  chunk: Chunk | undefined,
): Pick<RawFinding, 'heading' | 'quote' | 'sectionHash'> {
  const isWhole = page.selection.roots.every(({ start, end }) => range.start <= start && end <= range.end);
  const around = isWhole ? undefined : chunkOf(page, range);
  if (around && element && isHeading(element)) {
    const { end } = page.locator.blockFrom(range.start)!;
    return {
      heading: chunk?.headings.at(-1),
      sectionHash: shortHash(page.markdown.text.slice(end, end + SECTION_OPENING)),
    };
  }
  return { heading: (chunk ?? around)?.headings.at(-1), quote: around && element && shorten(textOf(element)) };
}

function place(
  page: IngestedPage,
  active: ActiveRule,
  messageId: string,
  at: Place,
  args: Args,
  details: PageDetails,
): PlacedFinding {
  const { rule } = active;
  if (!Object.hasOwn(rule.messages, messageId)) throw new Error(`it has no message "${messageId}"`);
  const element = 'element' in at ? at.element : 'name' in at ? at : undefined;
  const range = rangeOf(at);
  const chunk = details.chunk === undefined ? chunkOf(page, range) : (details.chunk ?? undefined);
  const isShort = !element || range.end - range.start < 100;
  const { severity, loss, mild } = gravityOf(active, details, () => isGeneratedList(page));
  const { line, column } = page.lines.positionOf(range.start);
  const { heading, quote, sectionHash } = signpostsOf(page, range, element, chunk);
  const { syntax, pointer } = forAuthors(page, element ?? range, details);
  const finding: RawFinding = {
    rule: rule.id,
    messageId,
    args,
    severity,
    loss,
    mild,
    line,
    column,
    excerpt: page.lines.excerptOf(range.start, isShort ? range.end : element.startTagEnd),
    chunk: chunk?.index,
    heading,
    quote,
    sectionHash,
    selector: page.served && element ? selectorOf(element) : undefined,
    causeKey: details.cause ?? `${messageId} ${signatureOf(element)}`,
    subject: details.subject ?? subjectOf(element),
    harm: details.harm ?? chunk?.length ?? page.length,
    change: details.edits ? changeOf(page, details.edits, element) : details.change,
    syntax,
    pointer,
  };
  return { finding, element };
}

export interface RulesRun {
  placed: PlacedFinding[];
  failures: RuleFailure[];
  suppressions: Suppression[];
}

export function runRules(page: IngestedPage, { rules }: PagePlan): RulesRun {
  const run: RulesRun = { placed: [], failures: [], suppressions: findSuppressions(page) };
  if (page.selection === NO_CONTENT) return run;
  /** For each rule, the stretches of the source that another rule's findings have already explained. */
  const explained = new Map<string, Range[]>();

  for (const active of rules.values()) {
    const { rule, options } = active;
    if (!rule.check || (rule.isAboutTemplate && page.kind !== 'document')) continue;
    const covered = coveredBy(explained.get(rule.id) ?? []);
    const isSuperseded = (at: Place): boolean => holderOf(covered, rangeOf(at)) !== undefined;
    try {
      rule.check({
        page,
        options,
        isSuperseded,
        report(messageId, at, args = {}, details = {}) {
          if (isSuperseded(at)) return;
          const found = place(page, active, messageId, at, args, details);
          if (!isSuppressed(run.suppressions, rule.id, found.finding)) run.placed.push(found);
          for (const id of rule.supersedes ?? [])
            cached(explained, id, () => []).push(...(details.explains ?? [at]).map(rangeOf));
        },
      });
    } catch (error) {
      run.failures.push({ rule: rule.id, url: page.url, error: messageOf(error) });
    }
  }
  return run;
}
