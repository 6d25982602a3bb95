import type { Args } from '../common/wording.js';
import type { ActiveRule } from '../config/plan.js';
import type { Details, Severity } from '../rules/define-rule.js';
import type { Spot } from '../rules/facts/page-summary.js';
import { LOSS } from '../rules/harm.js';
import type { InSource } from './source-files/place.js';
import type { Syntax } from './source-files/markdown-wording.js';
import type { Pointer } from './source-files/pointers.js';

/** A finding before it is worded. */
export interface RawFinding extends Spot, InSource {
  rule: string;
  messageId: string;
  args: Args;
  severity: Severity;
  chunk?: number | undefined;
  /** The heading that it is under. */
  heading?: string | undefined;
  quote?: string | undefined;
  sectionHash?: string | undefined;
  /** For content that scripts built, which has no line in the file. */
  selector?: string | undefined;
  /** Neither depends on wording, line or host. */
  causeKey: string;
  subject: string;
  harm: number;
  loss?: number | undefined;
  /** As the rule judged it, whatever level the config gives it. */
  mild?: boolean | undefined;
  change?: Details['change'];
  pointer?: Pointer | undefined;
  syntax?: Syntax | undefined;
}

/** A rule threw. The other rules still ran. */
export interface RuleFailure {
  rule: string;
  url: string;
  error: string;
}

/** A finding's level, and what stays the same whatever the config says. A generated list has no prose to harm. */
export function gravityOf(
  { rule, severityOf }: ActiveRule,
  details: Details,
  isGeneratedList: () => boolean,
): Pick<RawFinding, 'severity' | 'loss' | 'mild'> {
  const given = details.loss ?? rule.loss;
  const loss = given && rule.isAboutProse && isGeneratedList() ? LOSS.none : given;
  return {
    severity: severityOf({ mild: details.mild, loss }),
    loss,
    mild: details.mild || (loss === LOSS.none && rule.severity !== 'info'),
  };
}
