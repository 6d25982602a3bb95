import type { AnyRule } from '../define-rule.js';
import { blockSplit } from './blocks/block-split.js';
import { codeFence } from './blocks/code-fence.js';
import { imageAlt } from './blocks/image-alt.js';
import { mediaText } from './blocks/media-text.js';
import { articleExtra } from './extraction/article-extra.js';
import { articleIncomplete } from './extraction/article-incomplete.js';
import { contentBoilerplate } from './extraction/content-boilerplate.js';
import { contentEmpty } from './extraction/content-empty.js';
import { contentHidden } from './extraction/content-hidden.js';
import { anchorDuplicate } from './outline/anchor-duplicate.js';
import { anchorName } from './outline/anchor-name.js';
import { headingEmpty } from './outline/heading-empty.js';
import { headingNoise } from './outline/heading-noise.js';
import { headingUnsplit } from './outline/heading-unsplit.js';
import { tableHeader } from './tables/table-header.js';
import { tableIcon } from './tables/table-icon.js';
import { tableMerged } from './tables/table-merged.js';
import { tableNested } from './tables/table-nested.js';
import { keywordsMissing } from './template/keywords-missing.js';
import { landmarksMissing } from './template/landmarks-missing.js';
import { languageMissing } from './template/language-missing.js';
import { markupHeavy } from './template/markup-heavy.js';
import { summaryMissing } from './template/summary-missing.js';

export const contentRules: AnyRule[] = [
  articleIncomplete,
  articleExtra,
  contentEmpty,
  contentBoilerplate,
  contentHidden,
  landmarksMissing,
  markupHeavy,
  summaryMissing,
  keywordsMissing,
  languageMissing,
  headingEmpty,
  headingNoise,
  headingUnsplit,
  anchorName,
  anchorDuplicate,
  codeFence,
  blockSplit,
  imageAlt,
  mediaText,
  tableNested,
  tableMerged,
  tableHeader,
  tableIcon,
];
