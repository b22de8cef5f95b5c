# See diagnosis/source/syntax.h. recorder.py watches the source as it is, and makes the edits itself.
blocks: indentation
numbers_are_truths: true
proof_ms: {python: 3500}
code:
  keep_number: '{0} = {1}'
  restore_number: '{1} = {0}'
  keep_table: '{0} = list({1})'
  restore_table: '{1}[:] = {0}'
