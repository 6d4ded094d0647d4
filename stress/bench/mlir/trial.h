// One trial of a plan, as trial.go runs it for the Go tables.
#pragma once

#include <algorithm>
#include <barrier>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <malloc.h>
#include <string_view>
#include <thread>
#include <vector>

[[noreturn]] inline void fail(const char *why) {
  std::fprintf(stderr, "%s\n", why);
  std::_Exit(1);
}

struct Stream {
  std::vector<uint32_t> keys, bounds;
  std::vector<char> text;

  std::string_view at(size_t i) const { return {text.data() + bounds[i], bounds[i + 1] - bounds[i]}; }
};

struct Plan {
  std::vector<std::vector<Stream>> phases;
  uint32_t threads, passes, keys, latency, pool, dialects;
};

inline uint32_t readNumber() {
  uint32_t n;
  if (std::fread(&n, sizeof n, 1, stdin) != 1) fail("the plan is cut short");
  return n;
}

template <class T> void readList(std::vector<T> &list) {
  list.resize(readNumber());
  if (std::fread(list.data(), sizeof(T), list.size(), stdin) != list.size()) fail("the plan is cut short");
}

inline Plan readPlan() {
  Plan p;
  p.phases.resize(readNumber());
  for (uint32_t *field : {&p.threads, &p.passes, &p.keys, &p.latency, &p.pool, &p.dialects}) *field = readNumber();
  for (auto &phase : p.phases) {
    phase.resize(p.threads);
    for (Stream &s : phase) readList(s.keys), readList(s.bounds), readList(s.text);
  }
  return p;
}

inline int64_t nanoseconds() { return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::nanoseconds(1); }

inline int64_t heapBytes() {
  struct mallinfo2 m = mallinfo2();
  return m.uordblks + m.hblkhd;
}

// Runs the plan, prints the outcome and exits. make(stream, i) interns key i, and
// holds(handle, stream, i) checks the result. The same threads run every phase,
// because MLIR keeps a cache for each.
template <class Make, class Holds> [[noreturn]] void runTrial(const Plan &p, Make make, Holds holds) {
  using Handle = decltype(make(p.phases[0][0], 0));
  std::vector<std::vector<Handle>> outs(p.threads);
  std::vector<std::vector<int64_t>> times(p.threads);
  std::vector<int64_t> starts(p.threads), ends(p.threads);
  std::vector<Handle> handles(p.keys);
  for (size_t t = 0; t < p.threads; t++) {
    for (auto &phase : p.phases) outs[t].resize(std::max(outs[t].size(), phase[t].keys.size()));
    times[t].resize(p.latency ? outs[t].size() : 0);
  }

  std::barrier gate(p.threads + 1);
  auto work = [&](size_t t) {
    for (auto &phase : p.phases) {
      const Stream &s = phase[t];
      const bool timed = &phase == &p.phases.back();
      Handle *out = outs[t].data();
      gate.arrive_and_wait();
      int64_t last = starts[t] = nanoseconds();
      if (timed && p.latency) {
        for (size_t i = 0; i < s.keys.size(); i++) {
          out[i] = make(s, i);
          int64_t now = nanoseconds();
          times[t][i] = now - last, last = now;
        }
      } else {
        for (size_t pass = timed ? p.passes : 1; pass > 0; pass--)
          for (size_t i = 0, n = s.keys.size(); i < n; i++) out[i] = make(s, i);
      }
      ends[t] = nanoseconds();
      gate.arrive_and_wait();
    }
    gate.arrive_and_wait(); // never opens
  };
  for (size_t t = 0; t < p.threads; t++) std::thread(work, t).detach();

  int64_t empty = heapBytes(), values = 0;
  for (auto &phase : p.phases) {
    gate.arrive_and_wait();
    gate.arrive_and_wait();
    for (size_t t = 0; t < p.threads; t++) {
      for (size_t i = 0; i < phase[t].keys.size(); i++) {
        Handle &first = handles[phase[t].keys[i]];
        if (!first) {
          if (!holds(outs[t][i], phase[t], i)) fail("a key gave the wrong value");
          first = outs[t][i], values++;
        }
        if (first != outs[t][i]) fail("a key gave two handles");
      }
    }
  }
  int64_t bytes = heapBytes() - empty;

  std::vector<int64_t> all;
  for (auto &own : times) all.insert(all.end(), own.begin(), own.end());
  all.resize(std::max<size_t>(all.size(), 1));
  std::ranges::sort(all);
  size_t n = all.size();
  for (int64_t figure : {std::ranges::max(ends) - std::ranges::min(starts), bytes, values, all[n / 2],
                         all[n - 1 - n / 100], all[n - 1 - n / 1000], all[n - 1]})
    std::printf("%lld ", static_cast<long long>(figure));
  std::fflush(stdout);
  std::_Exit(0);
}
