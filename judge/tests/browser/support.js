// What the browser tests share. scripts/test-browser runs every *.test.js of this folder.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import {fileURLToPath} from 'node:url';

import {chromium} from 'playwright-core';

export const sourceRoot = fileURLToPath(new URL('../../..', import.meta.url));
export const program = path.join(sourceRoot, 'build/sudoku-judge');

// For the program: the cache that the other tests use, and no CI runner's log.
export const environment = {
  ...process.env,
  XDG_CACHE_HOME: path.join(sourceRoot, 'build/test-cache'),
  GITHUB_ACTIONS: undefined,
  GITHUB_STEP_SUMMARY: undefined,
};

/** A new folder, removed when the test file ends. */
export function temporaryFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'sudoku-judge-browser-'));
  process.on('exit', () => fs.rmSync(folder, {recursive: true, force: true}));
  return folder;
}

/** Starts $CHROMIUM, or the chromium on PATH. The caller closes it. */
export function launchBrowser() {
  const onPath = process.env.PATH.split(path.delimiter).map((bin) => path.join(bin, 'chromium'));
  const executablePath = process.env.CHROMIUM ?? onPath.find((file) => fs.existsSync(file));
  assert.ok(executablePath, 'there is no chromium on PATH; install it, or set CHROMIUM');
  return chromium.launch({
    executablePath,
    // Whatever a page or the browser itself asks for, no name but the loopback address resolves.
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--disable-gpu'],
  });
}

/**
 * Opens `address` in a fresh profile and hands the page to `use`. Fails if the page throws, breaks
 * its content policy, or asks for anything from another origin. `options` are Playwright's for a
 * context, such as viewport and colorScheme.
 */
export async function withPage(browser, address, use, options = {}) {
  const context = await browser.newContext(options);
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(30_000);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('console', (message) => {
      if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
    });
    page.on('request', (request) => {
      const url = request.url();
      const foreign = /^https?:/.test(url) && new URL(url).origin !== new URL(address).origin;
      if (foreign) faults.push(`the page asked for ${url}`);
    });
    await page.goto(address);
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}
