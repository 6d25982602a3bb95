import { diffArrays } from 'diff';
import { shorten } from '../../common/text.js';

export interface ChangedLine {
  text: string;
  change: 'removed' | 'added' | 'kept';
}

const MAX_LINE_LENGTH = 200;

export function changedLines({ before, after }: { before: string; after: string }): ChangedLine[] {
  return diffArrays(before.split('\n'), after.split('\n')).flatMap(({ value, added, removed }) =>
    value.map((text): ChangedLine => ({
      text: shorten(text, MAX_LINE_LENGTH),
      change: added ? 'added' : removed ? 'removed' : 'kept',
    })),
  );
}
