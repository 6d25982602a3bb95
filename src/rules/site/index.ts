import type { AnyRule } from '../define-rule.js';
import { canonicalInvalid } from './canonical-invalid.js';
import { contentDuplicate } from './content-duplicate.js';
import { descriptionDuplicate } from './description-duplicate.js';
import { linkBroken } from './link-broken.js';
import { llmsTxtInvalid } from './llms-txt-invalid.js';
import { pageNoindex } from './page-noindex.js';
import { pageOrphan } from './page-orphan.js';
import { robotsAi } from './robots-ai.js';
import { sitemapInvalid } from './sitemap-invalid.js';
import { statusSoft404 } from './status-soft-404.js';
import { titleDuplicate } from './title-duplicate.js';
import { urlLanguage } from './url-language.js';

export const siteRules: AnyRule[] = [
  urlLanguage,
  linkBroken,
  pageOrphan,
  pageNoindex,
  canonicalInvalid,
  robotsAi,
  statusSoft404,
  sitemapInvalid,
  llmsTxtInvalid,
  titleDuplicate,
  descriptionDuplicate,
  contentDuplicate,
];
