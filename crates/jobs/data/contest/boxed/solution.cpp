// Searches breadth first over states: the last letter, and the set of letters used.
#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <vector>

constexpr int kLetters = 12, kAll = (1 << kLetters) - 1, kStates = kLetters << kLetters;
// The side of each letter of the box, in the order in which they are read.
constexpr int kSide[kLetters] = {0, 0, 0, 3, 1, 3, 1, 3, 1, 2, 2, 2};

std::vector<int> place(256, -1);

// A word's first letter and the state that it leads to, as one number; -1 if it is unplayable.
int play(const std::string& word) {
  int used = 0, last = -1;
  for (unsigned char letter : word) {
    int here = place[letter];
    if (here < 0 || (last >= 0 && kSide[here] == kSide[last])) return -1;
    used |= 1 << here;
    last = here;
  }
  return place[static_cast<unsigned char>(word[0])] * kStates + (last << kLetters | used);
}

int main() {
  std::ios::sync_with_stdio(false);
  int count;
  std::cin >> count;
  std::vector<std::string> words(count);
  for (std::string& word : words) std::cin >> word;
  for (int i = 0; i < kLetters; i++) {
    unsigned char letter;
    std::cin >> letter;
    place[letter] = i;
  }

  // Words with the same ends and the same letters are one move.
  struct Move {
    int state, word;
  };
  std::vector<Move> moves[kLetters];
  std::set<int> known;
  for (int i = 0; i < count; i++) {
    int key = play(words[i]);
    if (key < 0) continue;
    if (known.insert(key).second) {
      moves[key / kStates].push_back({key % kStates, i});
    }
  }

  std::vector<int> parent(kStates, -1), via(kStates, -1), queue;
  for (int first = 0; first < kLetters; first++) queue.push_back(first << kLetters);
  for (size_t head = 0; head < queue.size(); head++) {
    int from = queue[head];
    for (Move move : moves[from >> kLetters]) {
      int to = move.state | (from & kAll);
      if (via[to] >= 0) continue;
      parent[to] = from;
      via[to] = move.word;
      queue.push_back(to);
      if ((to & kAll) != kAll) continue;

      std::vector<int> chain;
      for (int at = to; via[at] >= 0; at = parent[at]) chain.push_back(via[at]);
      std::reverse(chain.begin(), chain.end());
      for (int word : chain) std::cout << words[word] << '\n';
      return 0;
    }
  }
}
