export const DIGITS = [...'123456789'];

/**
 * The digit that a key enters, '' if it clears, or null.
 * @param {KeyboardEvent} event
 */
export function digitOf(event) {
  if (hasModifier(event)) return null;
  if (DIGITS.includes(event.key)) return event.key;
  return ['0', '.', 'Backspace', 'Delete'].includes(event.key) ? '' : null;
}

/** @param {KeyboardEvent} event */
export const hasModifier = (event) => event.ctrlKey || event.metaKey || event.altKey;

/**
 * Where a key leads from `at`, among `count` things in rows of `width`, or null.
 * @param {KeyboardEvent} event
 * @param {number} at
 * @param {number} width
 * @param {number} count
 */
export function moveOf(event, at, width, count) {
  if (event.altKey || event.metaKey) return null;
  const start = at - at % width;
  const end = Math.min(start + width, count) - 1;
  /** @type {Record<string, number | undefined>} */
  const targets = {
    ArrowLeft: Math.max(at - 1, start),
    ArrowRight: Math.min(at + 1, end),
    ArrowUp: start === 0 ? at : at - width,
    ArrowDown: end === count - 1 ? at : Math.min(at + width, count - 1),
    Home: event.ctrlKey ? 0 : start,
    End: event.ctrlKey ? count - 1 : end,
  };
  return targets[event.key] ?? null;
}
