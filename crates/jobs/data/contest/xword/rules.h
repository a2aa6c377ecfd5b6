// A run of two or more white cells. A cell is known by its place in reading order.
struct Slot {
  // Its number and direction, as an answer writes them: `1,A`.
  std::string name;
  std::vector<int> cells;
};

// Decides whether words can be placed in slots, each exactly once.
//
// Each slot has a set of the words that it may still take. Two rules narrow those sets: slots must
// agree where they cross, and each word must be placed as often as it is listed. When the rules run
// out, the search tries each letter in the crossing whose slots have the fewest words.
class Solver {
 public:
  Solver(const std::vector<Slot>& slots, const std::map<std::string, int>& copies_of_word) {
    for (const auto& entry : copies_of_word) {
      words_.push_back(entry.first);
      copies_.push_back(entry.second);
    }
    std::map<int, Side> first_side_of_cell;
    for (size_t slot = 0; slot < slots.size(); slot++) {
      const std::vector<int>& cells = slots[slot].cells;
      start_.push_back(words_of_length(cells.size()));
      for (size_t index = 0; index < cells.size(); index++) {
        Side side = side_of(slot, index);
        auto inserted = first_side_of_cell.insert({cells[index], side});
        if (!inserted.second) crossings_.push_back({inserted.first->second, side});
      }
    }
  }

  bool is_solvable() const { return search(start_); }

 private:
  // A set of words, with one bit for each. There are at most 50.
  using WordSet = uint64_t;
  // The words that each slot may still take.
  using Domains = std::vector<WordSet>;

  // One slot's side of a crossing.
  struct Side {
    size_t slot;
    // For each letter, the words that would put it in the crossing.
    WordSet words_with[26];
  };
  struct Crossing {
    Side first;
    Side second;
  };

  std::vector<std::string> words_;
  std::vector<int> copies_;
  std::vector<Crossing> crossings_;
  Domains start_;

  static WordSet only(size_t word) { return WordSet{1} << word; }

  static int size_of(WordSet words) { return static_cast<int>(std::bitset<64>(words).count()); }

  WordSet words_of_length(size_t length) const {
    WordSet words = 0;
    for (size_t word = 0; word < words_.size(); word++) {
      if (words_[word].size() == length) words |= only(word);
    }
    return words;
  }

  Side side_of(size_t slot, size_t index) const {
    Side side = {slot, {}};
    for (size_t word = 0; word < words_.size(); word++) {
      if (start_[slot] & only(word)) side.words_with[words_[word][index] - 'A'] |= only(word);
    }
    return side;
  }

  // The letters that both slots of a crossing can put there.
  static std::bitset<26> letters_at(const Crossing& crossing, const Domains& domains) {
    std::bitset<26> letters;
    for (int letter = 0; letter < 26; letter++) {
      letters[letter] = (domains[crossing.first.slot] & crossing.first.words_with[letter]) &&
                        (domains[crossing.second.slot] & crossing.second.words_with[letter]);
    }
    return letters;
  }

  static void keep_letters(const Crossing& crossing, std::bitset<26> letters, Domains& domains) {
    for (const Side* side : {&crossing.first, &crossing.second}) {
      WordSet kept = 0;
      for (int letter = 0; letter < 26; letter++) {
        if (letters[letter]) kept |= side->words_with[letter];
      }
      domains[side->slot] &= kept;
    }
  }

  // Applies the rule that a word is placed as often as it is listed. Returns false if it cannot be.
  bool place_each_copy(size_t word, Domains& domains) const {
    int possible = 0;
    int certain = 0;
    for (WordSet domain : domains) {
      possible += (domain & only(word)) != 0;
      certain += domain == only(word);
    }
    for (WordSet& domain : domains) {
      if (possible == copies_[word] && (domain & only(word))) domain = only(word);
      if (certain == copies_[word] && domain != only(word)) domain &= ~only(word);
    }
    return certain <= copies_[word] && copies_[word] <= possible;
  }

  // Applies both rules until nothing changes. Returns false at a contradiction.
  bool narrow(Domains& domains) const {
    Domains before;
    while (domains != before) {
      before = domains;
      for (const Crossing& crossing : crossings_) {
        keep_letters(crossing, letters_at(crossing, domains), domains);
      }
      for (size_t word = 0; word < words_.size(); word++) {
        if (!place_each_copy(word, domains)) return false;
      }
      if (std::count(domains.begin(), domains.end(), WordSet{0}) > 0) return false;
    }
    return true;
  }

  // Moves slots to other words, if need be, so that `slot` can hold one. This is the search for an
  // augmenting path in a bipartite matching.
  bool match(size_t slot, const Domains& domains, std::vector<std::vector<size_t>>& holders,
             WordSet& visited) const {
    for (size_t word = 0; word < words_.size(); word++) {
      if (!(domains[slot] & ~visited & only(word))) continue;
      visited |= only(word);
      if (static_cast<int>(holders[word].size()) < copies_[word]) {
        holders[word].push_back(slot);
        return true;
      }
      for (size_t& holder : holders[word]) {
        if (match(holder, domains, holders, visited)) {
          holder = slot;
          return true;
        }
      }
    }
    return false;
  }

  // Whether every slot can have a word of its own, if the crossings are ignored.
  bool has_matching(const Domains& domains) const {
    std::vector<std::vector<size_t>> holders(words_.size());
    for (size_t slot = 0; slot < domains.size(); slot++) {
      WordSet visited = 0;
      if (!match(slot, domains, holders, visited)) return false;
    }
    return true;
  }

  bool search(Domains domains) const {
    if (!narrow(domains) || !has_matching(domains)) return false;

    const Crossing* best = nullptr;
    int fewest_pairs = 0;
    for (const Crossing& crossing : crossings_) {
      int pairs = size_of(domains[crossing.first.slot]) * size_of(domains[crossing.second.slot]);
      if ((!best || pairs < fewest_pairs) && letters_at(crossing, domains).count() > 1) {
        best = &crossing;
        fewest_pairs = pairs;
      }
    }
    // Once every crossing has one letter, any matching is a solution.
    if (!best) return true;

    std::bitset<26> letters = letters_at(*best, domains);
    for (int letter = 0; letter < 26; letter++) {
      if (!letters[letter]) continue;
      Domains chosen = domains;
      keep_letters(*best, std::bitset<26>().set(letter), chosen);
      if (search(chosen)) return true;
    }
    return false;
  }
};

// An input of the Cross Words problem.
class Test {
 public:
  explicit Test(InputReader& input) {
    size_ = input.number(input.line(), 5, 15);
    for (int row = 0; row < size_; row++) read_row(input);
    word_count_ = input.number(input.line(), 5, 50);
    for (size_t i = 0; i < word_count_; i++) copies_of_word_[input.word()]++;
    input.end();
    find_slots();
  }

  bool has_answer() const {
    return slots_.size() == word_count_ && Solver(slots_, copies_of_word_).is_solvable();
  }

  // Judges an output, and says why it is right.
  std::string check(TokenReader& output) const {
    std::vector<Entry> entries = read_entries(output);
    require(entries.size() == slots_.size(), Verdict::kWrong, "the words are not one to a slot");

    std::map<std::string, int> unplaced = copies_of_word_;
    std::map<int, char> letter_of_cell;
    for (size_t i = 0; i < entries.size(); i++) {
      const Slot& slot = slots_[i];
      const std::string& word = entries[i].word;
      std::string where = word + " at " + slot.name;
      require(entries[i].slot_name == slot.name, Verdict::kWrong,
              slot.name + " must come here, not " + entries[i].slot_name);
      require(unplaced.count(word) > 0, Verdict::kWrong, where + " is not in the word list");
      require(--unplaced[word] >= 0, Verdict::kWrong, where + " is used more often than it is listed");
      require(word.size() == slot.cells.size(), Verdict::kWrong, where + " has the wrong length");
      for (size_t index = 0; index < word.size(); index++) {
        char first_letter_there = letter_of_cell.insert({slot.cells[index], word[index]}).first->second;
        require(first_letter_there == word[index], Verdict::kWrong,
                where + " disagrees with a word that crosses it");
      }
    }
    return "all " + std::to_string(entries.size()) + " entries are in place";
  }

 private:
  struct Entry {
    std::string slot_name;
    std::string word;
  };

  int size_ = 0;
  std::vector<bool> is_black_;
  size_t word_count_ = 0;
  std::map<std::string, int> copies_of_word_;
  // The slots in the order of an answer.
  std::vector<Slot> slots_;

  void read_row(InputReader& input) {
    size_t row_start = is_black_.size();
    is_black_.resize(row_start + size_);
    std::string line = input.line();
    if (line == "0,0") return;

    std::vector<std::string> fields = split_at_commas(line);
    input.expect(fields.size() % 2 == 0, "a row is pairs of a column and a length, or `0,0`");
    int first_free_column = 1;
    for (size_t i = 0; i < fields.size(); i += 2) {
      int column = input.number(fields[i], 1, size_);
      int length = input.number(fields[i + 1], 1, size_ - column + 1);
      input.expect(column >= first_free_column, "a row's runs go left to right without overlapping");
      std::fill_n(is_black_.begin() + row_start + column - 1, length, true);
      first_free_column = column + length;
    }
  }

  bool is_white(int row, int column) const {
    bool is_inside = 0 <= row && row < size_ && 0 <= column && column < size_;
    return is_inside && !is_black_[row * size_ + column];
  }

  // The cells of the run that starts at a cell. There are none if the run starts before that.
  std::vector<int> run_from(int row, int column, char direction) const {
    int row_step = direction == 'D';
    int column_step = direction == 'A';
    std::vector<int> cells;
    if (is_white(row - row_step, column - column_step)) return cells;
    for (; is_white(row, column); row += row_step, column += column_step) {
      cells.push_back(row * size_ + column);
    }
    return cells;
  }

  void find_slots() {
    int number = 1;
    for (int cell = 0; cell < size_ * size_; cell++) {
      size_t slots_before = slots_.size();
      for (char direction : {'A', 'D'}) {
        std::vector<int> cells = run_from(cell / size_, cell % size_, direction);
        if (cells.size() >= 2) slots_.push_back({std::to_string(number) + ',' + direction, cells});
      }
      if (slots_.size() > slots_before) number++;
    }
  }

  static bool fits_64_bits(const std::string& number) {
    const std::string largest = std::to_string(UINT64_MAX);
    return number.size() < largest.size() || (number.size() == largest.size() && number <= largest);
  }

  // Reads an output that has one entry for each word.
  std::vector<Entry> read_entries(TokenReader& output) const {
    std::string expected = std::to_string(word_count_) + " entries";
    std::vector<Entry> entries;
    for (std::string token = output.next(); !token.empty(); token = output.next()) {
      require(entries.size() < word_count_, Verdict::kMalformed,
              "the " + expected + " are followed by `" + token + "`");
      std::vector<std::string> fields = split_at_commas(token);
      bool is_entry = fields.size() == 3 && is_number(fields[0]) && fits_64_bits(fields[0]) &&
                      (fields[1] == "A" || fields[1] == "D") && is_word(fields[2]);
      require(is_entry, Verdict::kMalformed,
              "expected an entry such as `1,A,CAT`, but found `" + token + "`");
      entries.push_back({fields[0] + ',' + fields[1], fields[2]});
    }
    require(!entries.empty(), Verdict::kMalformed, "the output is empty");
    require(entries.size() == word_count_, Verdict::kMalformed,
            "the output ends after " + std::to_string(entries.size()) + " of " + expected);
    return entries;
  }
};
