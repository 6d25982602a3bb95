import { rememberLast } from '../../../common/remember.js';
import type { IngestedPage } from '../../../ingest/ingest.js';
import { outermost } from '../../../page/ranges.js';

/** The outermost elements that selection left out, in source order, each with its reason. */
export const omissionsOf = rememberLast(({ selection: { leftOut } }: IngestedPage) =>
  outermost([...leftOut.keys()]).map((element) => ({ element, omission: leftOut.get(element)! })),
);
