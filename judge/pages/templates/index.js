// Sorts and searches the table of students. Without scripts the table is all there, by id.
'use strict';

{
  const table = /** @type {HTMLTableElement} */ (document.getElementById('students'));
  const search = /** @type {HTMLInputElement} */ (document.getElementById('search'));
  const shown = /** @type {HTMLElement} */ (document.getElementById('shown'));
  const headings = [...table.rows[0].cells];
  const rows = [...table.tBodies[0].rows];
  const collator = new Intl.Collator(undefined, { numeric: true });

  /** @param {string} text */
  const folded = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const texts = rows.map((row) => folded(row.textContent ?? ''));

  const filter = () => {
    const words = folded(search.value).split(/\s+/);
    rows.forEach((row, index) => {
      row.hidden = !words.every((word) => texts[index].includes(word));
    });
    shown.textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length} shown`;
  };

  /** @param {HTMLTableCellElement} heading */
  const sortBy = (heading) => {
    const sign = heading.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
    for (const other of headings) other.removeAttribute('aria-sort');
    heading.setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
    /** @type {(a: string, b: string) => number} */
    const compare = heading.classList.contains('number')
      ? (a, b) => parseFloat(a) - parseFloat(b)
      : collator.compare;
    const keyed = rows.map((row) => ({
      row,
      key: (row.cells[heading.cellIndex].textContent ?? '').trim(),
    }));
    // Empty cells come last, whichever way the rest go.
    keyed.sort((a, b) => (a.key && b.key ? sign * compare(a.key, b.key) : +!a.key - +!b.key));
    const body = table.tBodies[0];
    body.replaceChildren();
    for (const { row } of keyed) body.append(row);
  };

  for (const heading of headings) heading.addEventListener('click', () => sortBy(heading));
  search.addEventListener('input', filter);
  sortBy(headings[0]);
  filter();
}
