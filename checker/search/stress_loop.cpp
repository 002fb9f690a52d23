#include "checker/search/stress_loop.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <limits>
#include <map>
#include <mutex>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/system/stopwatch.hpp"

namespace bycatch {
namespace {

constexpr std::int64_t kDefaultCases = 3'000;
constexpr double kDefaultSeconds = 6;
/// Under the default cap, one slow case must not take all of the time.
constexpr double kDefaultPatience = 1;

class StressLoop {
  public:
    StressLoop(const Context& context, const std::vector<Inquiry*>& inquiries, Report& report)
        : context_(context), report_(report) {
        const Settings& settings = context.settings;
        const bool by_default = !settings.cases && !settings.seconds;
        last_case_ = by_default ? kDefaultCases
                                : settings.cases.value_or(std::numeric_limits<std::int32_t>::max());
        most_seconds_ = by_default ? kDefaultSeconds
                                   : settings.seconds.value_or(std::numeric_limits<double>::max());
        patience_ = by_default && !settings.time_limit ? kDefaultPatience : 0;
        for (Inquiry* inquiry : inquiries) {
            if (!inquiry->concluded()) entrants_.push_back({inquiry});
        }
    }

    void run() {
        while (!entrants_.empty() && next_case_ <= last_case_ && seconds_ < most_seconds_) {
            run_until_suspicious();
            pursue_suspects();
        }
        for (const Entrant& entrant : entrants_) {
            Sentences& evidence = entrant.inquiry->result().evidence;
            const Sentences situations = context_.problem.describe(entrant.situations);
            evidence.insert(evidence.end(), situations.begin(), situations.end());
        }
        if (!entrants_.empty() && next_case_ <= last_case_) report_.stopped_by = StoppedBy::time;
    }

  private:
    struct Entrant {
        Inquiry* inquiry;
        SituationCounts situations{};
    };

    struct Suspect {
        Case posed;
        std::vector<std::pair<Inquiry*, Trial>> trials;
        std::exception_ptr tool_failure;
    };

    void run_until_suspicious() {
        const Stopwatch stopwatch;
        const double seconds_before = seconds_;
        halt_ = false;
        context_.pool.on_every_lane([&](Lane lane) {
            while (!halt_ && seconds_before + stopwatch.seconds() < most_seconds_) {
                const std::int64_t number = next_case_++;
                if (number > last_case_) return;
                run_case(lane, number);
                const std::lock_guard lock(mutex_);
                const double now = seconds_before + stopwatch.seconds();
                report_.seconds += std::max(0.0, now - seconds_);
                seconds_ = std::max(seconds_, now);
                if (number % 16 == 1) context_.show_status("case " + text::with_commas(number));
            }
        });
        seconds_ = seconds_before + stopwatch.seconds();
    }

    void run_case(Lane lane, std::int64_t number) {
        Suspect suspect;
        try {
            suspect.posed = context_.problem.generate(lane, number);
            for (Entrant& entrant : entrants_) {
                Trial trial =
                    entrant.inquiry->subject().try_audited(lane, suspect.posed, number, patience_);
                const std::lock_guard lock(mutex_);
                ++entrant.inquiry->result().cases;
                if (trial.failed()) {
                    suspect.trials.emplace_back(entrant.inquiry, std::move(trial));
                    continue;
                }
                for (Situations left = suspect.posed.situations; left != 0; left &= left - 1) {
                    ++entrant.situations[std::countr_zero(left)];
                }
            }
        } catch (const Error&) {
            suspect.tool_failure = std::current_exception();
        }
        if (suspect.trials.empty() && !suspect.tool_failure) return;
        halt_ = true;
        const std::lock_guard lock(mutex_);
        suspects_.emplace(number, std::move(suspect));
    }

    void pursue_suspects() {
        bool start_over = false;
        for (const auto& [number, suspect] : std::exchange(suspects_, {})) {
            if (entrants_.empty() || start_over) break;
            if (suspect.tool_failure) std::rethrow_exception(suspect.tool_failure);
            for (const auto& [inquiry, trial] : suspect.trials) {
                if (!inquiry->concluded())
                    start_over = !pursue(*inquiry, suspect.posed, trial) || start_over;
            }
            std::erase_if(entrants_,
                          [](const Entrant& entrant) { return entrant.inquiry->concluded(); });
        }
        if (!start_over) return;
        next_case_ = 1;
        for (Entrant& entrant : entrants_) {
            entrant.inquiry->result().cases = entrant.inquiry->result().unfinished = 0;
            entrant.situations = {};
        }
    }

    /// False if warm starts have just proved untrustworthy, and with them the passes so far.
    static bool pursue(Inquiry& inquiry, const Case& posed, const Trial& trial) {
        Result& result = inquiry.result();
        // Cases that other lanes ran beyond a failing one do not count, so the count repeats.
        const std::int64_t cases_run = std::exchange(result.cases, posed.number);
        const Inquiry::Finding finding = inquiry.pursue(inquiry.subject(), posed, trial);
        if (finding == Inquiry::Finding::failure) return true;
        result.cases = cases_run;
        if (finding == Inquiry::Finding::cleared) return false;
        ++result.unfinished;
        return true;
    }

    const Context& context_;
    Report& report_;
    std::vector<Entrant> entrants_;
    std::int64_t last_case_;
    double most_seconds_;
    double patience_;

    std::atomic<std::int64_t> next_case_ = 1;
    std::atomic<bool> halt_ = false;
    std::mutex mutex_;
    double seconds_ = 0;
    std::map<std::int64_t, Suspect> suspects_;
};

}  // namespace

void stress(const Context& context, const std::vector<Inquiry*>& inquiries, Report& report) {
    StressLoop(context, inquiries, report).run();
}

}  // namespace bycatch
