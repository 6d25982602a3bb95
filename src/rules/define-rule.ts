export interface AnyRule {
  id: string;
}
