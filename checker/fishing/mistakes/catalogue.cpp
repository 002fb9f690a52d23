#include "checker/fishing/mistakes/catalogue.hpp"

namespace bycatch::fishing {

Forms Mistake::variations() const {
    Forms all = forms;
    all.insert(all.end(), rare_forms.begin(), rare_forms.end());
    return variations_of(all);
}

const std::vector<Mistake>& catalogue() {
    static const std::vector<Mistake> all = [] {
        std::vector<Mistake> mistakes;
        for (const auto chapter : {swimming_mistakes, period_mistakes, live_grid_mistakes,
                                   leftover_mistakes, eating_mistakes, catching_mistakes}) {
            for (Mistake& mistake : chapter()) mistakes.push_back(std::move(mistake));
        }
        return mistakes;
    }();
    return all;
}

}  // namespace bycatch::fishing
