// Has no function of a name that the judge calls.
#include <vector>
using namespace std;

void fillGrid(vector<vector<int>>& grid) {
  grid[0][0] = 1;
}
