// Stands in for GCC's <bits/stdc++.h> where the compiler has none.
#include <cstddef>
#undef _LIBCPP_HAS_NO_INCOMPLETE_RANGES // Before version 16, libc++ hides its views.

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
#if __cplusplus >= 201703L || _MSVC_LANG >= 201703L
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus >= 202002L || _MSVC_LANG >= 202002L
#include <bit>
#include <numbers>
#include <ranges>
#include <span>
#endif

// GCC's own __gcd. That of libc++ takes no signed numbers, and Microsoft's library has none.
namespace std {
template <class T> T gcd_of_gcc(T a, T b) { return b ? gcd_of_gcc<T>(b, a % b) : a; }
}
#define __gcd gcd_of_gcc
