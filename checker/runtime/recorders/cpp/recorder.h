/* This header is included in a copy of a C or C++ generator, after its first #include, so it must
 * compile under the oldest standards. native/generator.cpp implements it.
 *
 * Each draw is first made as usual. That `natural` value stands unless the request overrides it. */
#ifndef BYCATCH_RECORDER_H
#define BYCATCH_RECORDER_H

#ifdef __cplusplus
extern "C" {
#endif

/* While nonzero, draws are not recorded: in a plain run, and inside a larger recorded draw. */
extern int bycatch_deaf;
/* The maximum of the engine that made the last draw. */
extern unsigned long long bycatch_largest_raw;

long long bycatch_choose(long long low, long long high, long long natural);
/* A draw straight from an engine. */
unsigned long long bycatch_choose_raw(unsigned long long low, unsigned long long high,
                                      unsigned long long natural);
/* The remainder of a draw whose engine gives at most `largest`. */
long long bycatch_choose_remainder(unsigned long long largest, long long modulus,
                                   long long natural);
/* A real number in [0, 1). */
double bycatch_choose_fraction(double natural);
/* Records a permutation of 0..size-1, and overwrites it if the request wants another. */
void bycatch_arrange(long long size, long long* order);
/* Text that fits a pattern of testlib. The result lasts until the next call. */
const char* bycatch_choose_text(const char* pattern, const char* natural);

#ifdef __cplusplus
}

namespace bycatch {

template <class Raw>
struct Drawn {
    Raw raw;
    unsigned long long largest;

    template <class Modulus>
    __decltype(Raw() % Modulus()) modulo(Modulus modulus) const {
        if (bycatch_deaf != 0) return raw % modulus;
        const long long natural = raw % modulus;
        const long long chosen = bycatch_choose_remainder(largest, modulus, natural);
        return chosen == natural ? raw % modulus : chosen;
    }
};

template <class Raw>
Drawn<Raw> drawn(Raw raw) {
    --bycatch_deaf;
    const Drawn<Raw> result = {raw, bycatch_largest_raw};
    return result;
}

}  // namespace bycatch

/* Replaces `draw % modulus`, and tells the recorder the range. */
#define BYCATCH_MODULO(draw, ...) ::bycatch::drawn((++bycatch_deaf, draw)).modulo(__VA_ARGS__)

#else

#define BYCATCH_MODULO(draw, ...)                                               \
    __extension__({                                                             \
        __auto_type bycatch_raw = (++bycatch_deaf, draw);                       \
        __auto_type bycatch_modulus = (--bycatch_deaf, (__VA_ARGS__) + 0);      \
        __auto_type bycatch_rest = bycatch_raw % bycatch_modulus;               \
        bycatch_deaf ? bycatch_rest                                             \
                     : (__typeof__(bycatch_rest))bycatch_choose_remainder(      \
                           bycatch_largest_raw, bycatch_modulus, bycatch_rest); \
    })

#endif
#endif
