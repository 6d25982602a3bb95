import { readFileSync } from 'node:fs';
import { shortHash } from '../common/hash.js';

interface Comment {
  id: number;
  body?: string;
  user?: { login: string } | null;
}

interface WorkflowEvent {
  pull_request?: { number: number };
  deployment?: { sha: string };
}

const TIMEOUT_MS = 30_000;
const WORKFLOW_AUTHOR = 'github-actions[bot]';

export class RefusalError extends Error {
  constructor(readonly status: number) {
    super(`GitHub answered ${status}`);
  }
}

/** The first line of an audit's comment, which no reader sees. */
export const markerFor = (name: string): string => `<!-- lint-site${name && ` ${shortHash(name)}`} -->`;

/** One pull request's conversation, through GitHub's API. */
export class Conversation {
  private readonly api = process.env.GITHUB_API_URL ?? 'https://api.github.com';
  private readonly repository = `${this.api}/repos/${process.env.GITHUB_REPOSITORY}`;
  private viewer: Promise<string | undefined> | undefined;

  constructor(private readonly token: string) {}

  /** Writes over the comment that starts with the marker, or adds one. Outside a pull request, it does nothing. */
  async keepComment(marker: string, body: string): Promise<'written' | 'no pull request'> {
    const number = await this.pullRequestNumber();
    if (number === undefined) return 'no pull request';
    const comments = `${this.repository}/issues/${number}/comments`;
    const earlier = await this.findComment(`${comments}?per_page=100`, marker);
    const [method, url] = earlier ? ['PATCH', `${this.repository}/issues/comments/${earlier.id}`] : ['POST', comments];
    await (await this.request(method, url, { body })).arrayBuffer();
    return 'written';
  }

  private async request(method: string, url: string, body?: object): Promise<Response> {
    const response = await fetch(url, {
      method,
      headers: {
        accept: 'application/vnd.github+json',
        authorization: `Bearer ${this.token}`,
        'content-type': 'application/json',
        'user-agent': 'lint-site',
      },
      ...(body && { body: JSON.stringify(body) }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) throw new RefusalError(response.status);
    return response;
  }

  /** A preview's deployment event names only a commit. */
  private async pullRequestNumber(): Promise<number | undefined> {
    const { pull_request, deployment } = JSON.parse(
      readFileSync(process.env.GITHUB_EVENT_PATH!, 'utf8'),
    ) as WorkflowEvent;
    if (pull_request || !deployment) return pull_request?.number;
    const response = await this.request('GET', `${this.repository}/commits/${deployment.sha}/pulls`);
    return ((await response.json()) as { number: number; state: string }[]).find(({ state }) => state === 'open')
      ?.number;
  }

  /** Anyone can paste the marker, so the author must be the token's owner too. */
  private async findComment(url: string, marker: string): Promise<Comment | undefined> {
    const response = await this.request('GET', url);
    for (const comment of (await response.json()) as Comment[]) {
      const author = comment.body?.startsWith(marker) && comment.user?.login;
      if (author && (author === WORKFLOW_AUTHOR || author === (await (this.viewer ??= this.tokenOwner()))))
        return comment;
    }
    const next = /<([^>]+)>;\s*rel="next"/.exec(response.headers.get('link') ?? '')?.[1];
    return next?.startsWith(`${this.api}/`) ? this.findComment(next, marker) : undefined;
  }

  /** The REST API does not name the owner of an app's token. */
  private async tokenOwner(): Promise<string | undefined> {
    const url = process.env.GITHUB_GRAPHQL_URL ?? `${this.api}/graphql`;
    try {
      const response = await this.request('POST', url, { query: '{ viewer { login } }' });
      return ((await response.json()) as { data?: { viewer: { login: string } } }).data?.viewer.login;
    } catch (error) {
      // A comment that can't be shown to be ours is left alone.
      if (error instanceof RefusalError) return undefined;
      throw error;
    }
  }
}
