import { chunkSize } from './chunks/chunk-size.js';
import { imageSplit } from './chunks/image-split.js';
import { contentRules } from './content/index.js';
import type { AnyRule } from './define-rule.js';
import { anchorMissing } from './headings/anchor-missing.js';
import { headingH1 } from './headings/heading-h1.js';
import { headingOrder } from './headings/heading-order.js';
import { headingOveruse } from './headings/heading-overuse.js';
import { articleMissing } from './page/article-missing.js';
import { charsetUtf8 } from './page/charset-utf8.js';
import { descriptionMissing } from './page/description-missing.js';
import { pageUnreadable } from './page/page-unreadable.js';
import { titleMissing } from './page/title-missing.js';
import { siteRules } from './site/index.js';
import { urlCharacters } from './urls/url-characters.js';
import { urlSpace } from './urls/url-space.js';
import { urlTree } from './urls/url-tree.js';

export const RULE_GROUPS = {
  core: [
    articleMissing,
    titleMissing,
    descriptionMissing,
    charsetUtf8,
    headingH1,
    headingOrder,
    headingOveruse,
    imageSplit,
    chunkSize,
    anchorMissing,
    urlSpace,
    urlCharacters,
    urlTree,
    pageUnreadable,
  ],
  content: contentRules,
  site: siteRules,
};

export const BUILT_IN_RULES: AnyRule[] = Object.values(RULE_GROUPS).flat();
