// An input of the Boxed Letters problem.
class Test {
 public:
  explicit Test(InputReader& input) {
    int count = input.number(input.line(), 1, kMaxWords);
    for (int i = 0; i < count; i++) {
      std::string word = input.word();
      input.expect(3 <= word.size() && word.size() <= 22, "a word has 3 to 22 letters");
      input.expect(words_.insert(word).second, "this word is a repeat");
    }
    read_box(input);
    input.end();
    fewest_ = fewest_words();
  }

  bool has_answer() const { return fewest_ > 0; }

  // Judges an output, and says why it is right. The test must have an answer.
  std::string check(TokenReader& output) const {
    std::vector<std::string> chain = read_chain(output);
    int used = 0;
    bool starts_with_right_chain = false;
    for (size_t i = 0; i < chain.size(); i++) {
      std::string fault = fault_of_word(chain, i);
      if (!fault.empty() && starts_with_right_chain) {
        throw Ruling{Verdict::kMalformed, "a right chain is followed by `" + chain[fewest_] + "`"};
      }
      require(fault.empty(), Verdict::kWrong, chain[i] + " " + fault);
      used |= letters_of(chain[i]);
      if (i + 1 == fewest_) starts_with_right_chain = used == kAllLetters;
    }

    std::string enough = std::to_string(fewest_) + (fewest_ == 1 ? " word" : " words");
    require(chain.size() <= kMaxChain, Verdict::kWrong,
            "the chain goes on and on, but " + enough + " will do");
    require(used == kAllLetters, Verdict::kWrong, "the chain does not use every letter");
    require(chain.size() == fewest_, Verdict::kWrong,
            "the chain has " + std::to_string(chain.size()) + " words, but " + enough + " will do");
    return "the chain has " + enough + ", and none is shorter";
  }

 private:
  static constexpr int kMaxWords = 72000;
  static constexpr int kLetters = 12;
  static constexpr int kAllLetters = (1 << kLetters) - 1;
  // A shortest chain never ends two words on one letter without gaining a letter in between.
  static constexpr size_t kMaxChain = kLetters * kLetters;

  // The last letter of a word or a chain, and the set of its letters. Both are by place in `box_`.
  struct State {
    int last;
    int used;
  };

  std::set<std::string> words_;
  // The letters of the box, in the order in which they are drawn.
  std::string box_;
  size_t fewest_ = 0;

  void read_box(InputReader& input) {
    bool is_spaced = false;
    for (size_t length : {3, 2, 2, 2, 3}) {
      std::string row = input.line();
      if (box_.empty()) is_spaced = row.size() > length;
      size_t step = is_spaced ? 2 : 1;
      input.expect(row.size() == step * (length - 1) + 1,
                   "the box is five rows of 3, 2, 2, 2 and 3 letters, all spaced alike");
      for (size_t i = 0; i < row.size(); i++) {
        if (i % step != 0) {
          input.expect(row[i] == ' ', "expected a space between the letters");
          continue;
        }
        input.expect(is_capital(row[i]), "the box may hold only the letters A to Z");
        input.expect(place_of(row[i]) < 0, "the box has a letter twice");
        box_ += row[i];
      }
    }
  }

  // A letter's place in `box_`, or -1.
  int place_of(char letter) const {
    size_t place = box_.find(letter);
    return place == std::string::npos ? -1 : static_cast<int>(place);
  }

  bool is_playable(const std::string& word) const {
    const int side_of_place[kLetters] = {0, 0, 0, 3, 1, 3, 1, 3, 1, 2, 2, 2};
    int previous_side = -1;
    for (char letter : word) {
      int place = place_of(letter);
      if (place < 0 || side_of_place[place] == previous_side) return false;
      previous_side = side_of_place[place];
    }
    return true;
  }

  int letters_of(const std::string& playable_word) const {
    int letters = 0;
    for (char letter : playable_word) letters |= 1 << place_of(letter);
    return letters;
  }

  // What is wrong with one word of a chain, or an empty string.
  std::string fault_of_word(const std::vector<std::string>& chain, size_t i) const {
    if (words_.count(chain[i]) == 0) return "is not in the word list";
    if (!is_playable(chain[i])) return "cannot be played on the box";
    if (i > 0 && chain[i].front() != chain[i - 1].back()) {
      return "does not start where the word before it ends";
    }
    return "";
  }

  // The length of a shortest chain, or 0 if there is none. This is a breadth-first search over
  // states, in which the words that have the same ends and the same letters are one move.
  size_t fewest_words() const {
    std::vector<State> moves[kLetters];
    std::vector<bool> is_known_move(kLetters * kLetters << kLetters);
    for (const std::string& word : words_) {
      if (!is_playable(word)) continue;
      int first = place_of(word.front());
      State move = {place_of(word.back()), letters_of(word)};
      int key = (first * kLetters + move.last) << kLetters | move.used;
      if (!is_known_move[key]) moves[first].push_back(move);
      is_known_move[key] = true;
    }

    std::vector<State> layer;
    for (int first = 0; first < kLetters; first++) layer.push_back({first, 0});
    std::vector<char> is_reached(kLetters << kLetters);
    for (size_t length = 1; !layer.empty(); length++) {
      std::vector<State> next_layer;
      for (State from : layer) {
        for (State move : moves[from.last]) {
          State to = {move.last, from.used | move.used};
          if (to.used == kAllLetters) return length;
          char& was_reached = is_reached[to.last << kLetters | to.used];
          if (!was_reached) next_layer.push_back(to);
          was_reached = true;
        }
      }
      layer = next_layer;
    }
    return 0;
  }

  // Reads the words of an output, but no more than are needed to know that there are too many.
  static std::vector<std::string> read_chain(TokenReader& output) {
    std::vector<std::string> chain;
    while (chain.size() <= kMaxChain) {
      std::string token = output.next();
      if (token.empty()) break;
      require(is_word(token), Verdict::kMalformed, "expected a word, but found `" + token + "`");
      chain.push_back(token);
    }
    require(!chain.empty(), Verdict::kMalformed, "the output is empty");
    return chain;
  }
};
