import assert from 'node:assert/strict';
import {test} from 'node:test';

import {launchBrowser, withPage} from './support.js';

const browser = await launchBrowser();

test('a page is driven, and an error in its script fails the test', async (context) => {
  context.after(() => browser.close());
  await withPage(browser, 'data:text/html,<h1>Sound</h1>', async (page) => {
    assert.equal(await page.getByRole('heading').textContent(), 'Sound');
  });
  const broken = 'data:text/html,<script>missing()</script>';
  await assert.rejects(withPage(browser, broken, () => {}), /missing is not defined/);
});
