// Backtracks over the slots in clue order, trying each unused word that fits.
#include <algorithm>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

constexpr char kBlack = '#', kEmpty = '.';

struct Slot {
  int number;
  char direction;
  std::vector<int> cells;
  std::string word;
};

// Row after row, with a border of black cells.
std::string grid;
std::vector<std::string> words;
std::vector<bool> used;
std::vector<Slot*> order;

bool fits(const std::string& word, const Slot& slot) {
  if (word.size() != slot.cells.size()) return false;
  for (size_t i = 0; i < word.size(); i++) {
    char there = grid[slot.cells[i]];
    if (there != kEmpty && there != word[i]) return false;
  }
  return true;
}

bool place(size_t depth) {
  if (depth == order.size()) return true;
  Slot& slot = *order[depth];
  const std::string before = grid;
  for (size_t w = 0; w < words.size(); w++) {
    if (used[w] || !fits(words[w], slot)) continue;
    for (size_t i = 0; i < slot.cells.size(); i++) grid[slot.cells[i]] = words[w][i];
    slot.word = words[w];
    used[w] = true;
    if (place(depth + 1)) return true;
    used[w] = false;
    grid = before;
  }
  return false;
}

int main() {
  int size, count;
  std::cin >> size;
  const int width = size + 2;
  grid.assign(width * width, kBlack);
  for (int row = 1; row <= size; row++) {
    std::string line;
    std::cin >> line;
    std::replace(line.begin(), line.end(), ',', ' ');
    std::istringstream runs(line);
    grid.replace(row * width + 1, size, size, kEmpty);
    for (int column, length; runs >> column >> length;) {
      grid.replace(row * width + column, length, length, kBlack);
    }
  }
  std::cin >> count;
  words.resize(count);
  used.resize(count);
  for (std::string& word : words) std::cin >> word;

  std::vector<Slot> slots;
  for (int cell = 0, number = 1; cell < width * width; cell++) {
    if (grid[cell] == kBlack) continue;
    const size_t known = slots.size();
    for (int step : {1, width}) {
      if (grid[cell - step] != kBlack || grid[cell + step] == kBlack) continue;
      slots.push_back({number, step == 1 ? 'A' : 'D', {}, ""});
      for (int at = cell; grid[at] != kBlack; at += step) slots.back().cells.push_back(at);
    }
    if (slots.size() > known) number++;
  }

  for (Slot& slot : slots) order.push_back(&slot);
  place(0);

  std::vector<std::string> lines;
  for (const Slot& slot : slots) {
    lines.push_back(std::to_string(slot.number) + ',' + slot.direction + ',' + slot.word);
  }
  for (const std::string& line : lines) std::cout << line << '\n';
}
