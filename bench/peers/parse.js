// The least that any linter does: a parse with positions.
import { parseDocument } from 'htmlparser2';
import { pages } from './pages.js';

for (const page of pages()) parseDocument(page, { withStartIndices: true, withEndIndices: true });
