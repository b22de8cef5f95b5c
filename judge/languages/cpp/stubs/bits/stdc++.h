// The prelude has been read already. Only assert() depends on what was defined since.
#include <cassert>
