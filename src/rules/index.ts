import { llmsTxtIncomplete } from './access/llms-txt-incomplete.js';
import { llmsTxtInvalid } from './access/llms-txt-invalid.js';
import { markdownTwin } from './access/markdown-twin/index.js';
import { markupHeavy } from './access/markup-heavy.js';
import { pageNoindex } from './access/page-noindex/index.js';
import { pageOrphan } from './access/page-orphan.js';
import { pageSize } from './access/page-size.js';
import { pageUnreadable } from './access/page-unreadable.js';
import { robotsAi } from './access/robots-ai.js';
import { sitemapInvalid } from './access/sitemap-invalid.js';
import { statusSoft404 } from './access/status-soft-404.js';
import { urlLanguage } from './access/url-language.js';
import { urlTree } from './access/url-tree/index.js';
import { blockSplit } from './chunks/block-split.js';
import { chunkSize } from './chunks/chunk-size.js';
import { codeFence } from './chunks/code-fence.js';
import { contentDuplicate } from './chunks/content-duplicate.js';
import { headingOveruse } from './chunks/heading-overuse/index.js';
import { headingUnsplit } from './chunks/heading-unsplit/index.js';
import { imageSplit } from './chunks/image-split/index.js';
import { labelSplit } from './chunks/label-split.js';
import { anchorDuplicate } from './citation/anchor-duplicate.js';
import { anchorMissing } from './citation/anchor-missing/index.js';
import { anchorName } from './citation/anchor-name.js';
import { canonicalInvalid } from './citation/canonical-invalid.js';
import { descriptionDuplicate } from './citation/description-duplicate.js';
import { descriptionMissing } from './citation/description-missing.js';
import { frontMatterInvalid } from './citation/front-matter-invalid.js';
import { jsonLdInvalid } from './citation/json-ld-invalid.js';
import { keywordsMissing } from './citation/keywords-missing.js';
import { languageMissing } from './citation/language-missing.js';
import { linkBroken } from './citation/link-broken.js';
import { summaryMissing } from './citation/summary-missing.js';
import { titleDuplicate } from './citation/title-duplicate.js';
import { titleMissing } from './citation/title-missing.js';
import { urlCharacters } from './citation/url-characters.js';
import { urlSpace } from './citation/url-space.js';
import type { AnyRule } from './define-rule.js';
import { articleExtra } from './extraction/article-extra.js';
import { articleIncomplete } from './extraction/article-incomplete.js';
import { articleMissing } from './extraction/article-missing/index.js';
import { charsetUtf8 } from './extraction/charset-utf8/index.js';
import { contentBoilerplate } from './extraction/content-boilerplate/index.js';
import { contentDropped } from './extraction/content-dropped/index.js';
import { contentEmpty } from './extraction/content-empty.js';
import { contentHidden } from './extraction/content-hidden.js';
import { imageAlt } from './extraction/image-alt.js';
import { landmarksMissing } from './extraction/landmarks-missing.js';
import { mediaText } from './extraction/media-text.js';
import { textGarbled } from './extraction/text-garbled.js';
import { headingEmpty } from './structure/heading-empty.js';
import { headingH1 } from './structure/heading-h1.js';
import { headingNoise } from './structure/heading-noise.js';
import { headingOrder } from './structure/heading-order.js';
import { headingScope } from './structure/heading-scope.js';
import { tableHeader } from './structure/table-header.js';
import { tableIcon } from './structure/table-icon.js';
import { tableMerged } from './structure/table-merged.js';
import { tableNested } from './structure/table-nested.js';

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
  content: [
    articleIncomplete,
    articleExtra,
    contentEmpty,
    contentBoilerplate,
    contentHidden,
    contentDropped,
    textGarbled,
    landmarksMissing,
    markupHeavy,
    pageSize,
    summaryMissing,
    keywordsMissing,
    languageMissing,
    frontMatterInvalid,
    jsonLdInvalid,
    headingEmpty,
    headingNoise,
    headingScope,
    headingUnsplit,
    anchorName,
    anchorDuplicate,
    codeFence,
    blockSplit,
    labelSplit,
    imageAlt,
    mediaText,
    tableNested,
    tableMerged,
    tableHeader,
    tableIcon,
  ],
  site: [
    urlLanguage,
    linkBroken,
    pageOrphan,
    pageNoindex,
    canonicalInvalid,
    robotsAi,
    statusSoft404,
    sitemapInvalid,
    llmsTxtInvalid,
    llmsTxtIncomplete,
    markdownTwin,
    titleDuplicate,
    descriptionDuplicate,
    contentDuplicate,
  ],
};

export const BUILT_IN_RULES: AnyRule[] = Object.values(RULE_GROUPS).flat();
