import { groupBy } from '../../../common/group.js';
import { rememberLast } from '../../../common/remember.js';
import type { IngestedPage } from '../../../ingest/ingest.js';
import { anchorsFor } from '../../../page/drafts/anchors.js';
import type { Edit } from '../../editing/edits.js';
import type { FixContext, Fixer } from '../../editing/fixer.js';
import { asBoldLine } from '../../editing/markdown.js';
import type { Section } from '../../../ingest/chunks.js';
import { restyled, stylingRuns } from './styling-runs.js';

const namesakesOf = rememberLast(({ headings }: IngestedPage) => groupBy(headings, ({ text }) => text));

/** A draft's heading loses its anchor with its marks, and the next of the same words takes its number. */
function emboldened({ page, linkedIds }: FixContext, run: Section[]): Edit[] | undefined {
  const edits = run.flatMap(({ heading: { element, text } }) => {
    const anchors = [
      element.id,
      ...anchorsFor(
        namesakesOf(page)
          .get(text)!
          .map(() => text),
      ),
    ];
    const isLinked = anchors.some((anchor) => linkedIds.has(anchor));
    return (!isLinked && asBoldLine(page.source, element)) || [];
  });
  return edits.length === run.length ? edits : undefined;
}

export const restyleHeadings: Fixer = (context) => {
  const { page, element: first, isSuppressed } = context;
  const run = stylingRuns(page).find(([section]) => section!.heading.element === first);
  if (!run || run.some(({ heading }) => isSuppressed(heading.element))) return undefined;
  const edits = page.kind === 'draft' ? emboldened(context, run) : restyled(page, run);
  return edits && { edits, isUnsafe: true };
};
