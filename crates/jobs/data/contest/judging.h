// This follows the conventions of Kattis and DOMjudge. For Polygon, or for any other judge that
// follows testlib's, change the 0 below to 1, or compile with -DTESTLIB. It needs no other file.
#ifndef TESTLIB
#define TESTLIB 0
#endif

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>

// The values are the exit statuses of a testlib checker.
enum class Verdict { kRight = 0, kWrong = 1, kMalformed = 2, kJudgeError = 3 };

constexpr int kKattisAccepted = 42;
constexpr int kKattisRejected = 43;

// A verdict with its reason. Any verdict but kRight is thrown.
struct Ruling {
  Verdict verdict;
  std::string reason;
};

inline void require(bool condition, Verdict verdict, const std::string& reason) {
  if (!condition) throw Ruling{verdict, reason};
}

inline bool is_capital(char letter) { return 'A' <= letter && letter <= 'Z'; }

inline bool is_letter(char letter) { return is_capital(letter) || ('a' <= letter && letter <= 'z'); }

// Whether a token can be read as a word. One in lower case can be, although it is always wrong.
inline bool is_word(const std::string& token) {
  return !token.empty() && std::all_of(token.begin(), token.end(), is_letter);
}

// Whether the text is a whole number, with no sign and no leading zero.
inline bool is_number(const std::string& text) {
  bool is_digits = !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
  return is_digits && (text[0] != '0' || text.size() == 1);
}

inline std::vector<std::string> split_at_commas(const std::string& text) {
  std::vector<std::string> fields(1);
  for (char character : text) {
    if (character == ',') {
      fields.emplace_back();
    } else {
      fields.back() += character;
    }
  }
  return fields;
}

// Reads a test's input, which must keep to the exact layout.
class InputReader {
 public:
  explicit InputReader(std::istream& stream) : stream_(stream) {}

  // Refuses the input, and names the latest line, unless `condition` holds.
  void expect(bool condition, const char* rule) const {
    if (condition) return;
    throw Ruling{Verdict::kJudgeError, "line " + std::to_string(line_number_) + ": " + rule};
  }

  std::string line() {
    std::string text;
    std::getline(stream_, text);
    line_number_++;
    expect(!stream_.fail(), "the input ends too soon");
    expect(!stream_.eof(), "the last line needs a line feed");
    expect(text.empty() || text.back() != '\r', "lines must end with a line feed alone");
    return text;
  }

  // The value of a part of the latest line, which must be from `least` to `most`.
  int number(const std::string& text, int least, int most) const {
    constexpr size_t kMaxDigits = 9;
    expect(is_number(text), "expected a whole number, with no sign, space or leading zero");
    int value = text.size() <= kMaxDigits ? std::stoi(text) : -1;
    std::string rule = "expected a number from " + std::to_string(least) + " to " + std::to_string(most);
    expect(least <= value && value <= most, rule.c_str());
    return value;
  }

  std::string word() {
    std::string text = line();
    bool is_capitals = !text.empty() && std::all_of(text.begin(), text.end(), is_capital);
    expect(is_capitals, "a word may hold only the letters A to Z");
    return text;
  }

  void end() {
    expect(stream_.peek() == EOF, "nothing may follow this line, not even a blank one");
  }

 private:
  std::istream& stream_;
  int line_number_ = 0;
};

// Reads an output as runs of bytes with white space between them, in bounded memory.
class TokenReader {
 public:
  explicit TokenReader(std::istream& stream) : stream_(stream) {}

  // Skips the mark with which some editors start a file, as testlib does.
  void skip_byte_order_mark() {
    const std::string mark = "\xEF\xBB\xBF";
    for (char byte : mark) {
      if (stream_.peek() != static_cast<unsigned char>(byte)) return;
      start_ += static_cast<char>(stream_.get());
    }
    start_.clear();
  }

  // The next token, or an empty string at the end. Each byte that is not printable ASCII is given
  // as `?`, which no answer has, so that a token is safe to quote.
  std::string next() {
    constexpr size_t kMaxTokenBytes = 40;
    std::string token(start_.size(), '?');
    start_.clear();
    for (int byte = stream_.get(); byte != EOF; byte = stream_.get()) {
      bool is_space = byte == ' ' || ('\t' <= byte && byte <= '\r');
      if (is_space && !token.empty()) break;
      if (is_space) continue;
      token += '!' <= byte && byte <= '~' ? static_cast<char>(byte) : '?';
      if (token.size() > kMaxTokenBytes) {
        throw Ruling{Verdict::kMalformed, "`" + token + "...` is too long to be in an answer"};
      }
    }
    return token;
  }

 private:
  std::istream& stream_;
  // Bytes that began like a byte order mark, but turned out to belong to the first token.
  std::string start_;
};
