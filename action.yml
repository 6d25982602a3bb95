name: lint-site
description: Shows what chatbots and AI search make of your pages, and what to change in the markup.
branding:
  icon: scissors
  color: blue

inputs:
  target:
    description: A built folder or a preview URL. Several targets go on a line each. By default, the config's.
  config:
    description: The config file. By default, the nearest one.
  base-url:
    description: Where the build will be published.
  headers:
    description: 'Request headers for the audited origin, one "Name: value" a line.'
  fail-on:
    description: The lowest level that fails the step. One of error (the default), warn, info or never.
  min-score:
    description: Fail when the site scores less than this, out of 100.
  baseline:
    description: A file of known findings, which do not fail the step.
  compare-with:
    description: A build of the base branch, its URL or its .jsonl export. The summary then shows what changed.
  fail-on-vanished-anchors:
    description: Set to true to fail when an anchor of compare-with is gone.
    default: 'false'
  comment:
    description: Set to true for one pull request comment, updated in place. It needs write access to pull requests.
    default: 'false'
  name:
    description: Tells several audits apart. Each name has its own comment.
  token:
    description: The token that writes the comment.
    default: ${{ github.token }}

outputs:
  passed:
    description: Whether the audit passed, as true or false.
    value: ${{ steps.audit.outputs.passed }}
  score:
    description: The site's score, out of 100.
    value: ${{ steps.audit.outputs.score }}
  pages:
    description: How many pages were audited.
    value: ${{ steps.audit.outputs.pages }}
  errors:
    description: How many findings are errors.
    value: ${{ steps.audit.outputs.errors }}
  warnings:
    description: How many findings are warnings.
    value: ${{ steps.audit.outputs.warnings }}
  infos:
    description: How many findings are infos.
    value: ${{ steps.audit.outputs.infos }}
  new-findings:
    description: How many findings compare-with lacks.
    value: ${{ steps.audit.outputs.new-findings }}
  vanished-anchors:
    description: How many anchors of compare-with are gone.
    value: ${{ steps.audit.outputs.vanished-anchors }}
  html-report:
    description: The path of the HTML report.
    value: ${{ steps.audit.outputs.html-report }}
  sarif-report:
    description: The path of the SARIF file.
    value: ${{ steps.audit.outputs.sarif-report }}
  json-report:
    description: The path of the JSON report.
    value: ${{ steps.audit.outputs.json-report }}
  diff-report:
    description: The path of the comparison with compare-with, as JSON.
    value: ${{ steps.audit.outputs.diff-report }}

runs:
  using: composite
  steps:
    - name: Install lint-site
      id: install
      shell: bash
      run: |
        if ! command -v node > /dev/null; then
          echo "::error title=lint-site::lint-site needs Node, and this job has none. Add actions/setup-node before this step."
          exit 2
        fi
        node "$GITHUB_ACTION_PATH/src/action/install.js"

    - name: Audit
      id: audit
      shell: bash
      env:
        LINT_SITE_ACTION: ${{ steps.install.outputs.entry }}
        INPUT_TARGET: ${{ inputs.target }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_BASE_URL: ${{ inputs.base-url }}
        INPUT_HEADERS: ${{ inputs.headers }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_MIN_SCORE: ${{ inputs.min-score }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_COMPARE_WITH: ${{ inputs.compare-with }}
        INPUT_FAIL_ON_VANISHED_ANCHORS: ${{ inputs.fail-on-vanished-anchors }}
        INPUT_COMMENT: ${{ inputs.comment }}
        INPUT_NAME: ${{ inputs.name }}
        INPUT_TOKEN: ${{ inputs.token }}
      run: node "$LINT_SITE_ACTION"
