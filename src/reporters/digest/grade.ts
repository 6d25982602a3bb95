export const GRADES = ['good', 'fair', 'poor'] as const;
export type Grade = (typeof GRADES)[number];

export const gradeOf = (score: number): Grade => (score >= 90 ? 'good' : score >= 50 ? 'fair' : 'poor');
