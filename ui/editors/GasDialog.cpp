#include "ui/editors/GasDialog.h"

#include "core/scene/Gas.h"
#include "core/scene/Rounding.h"

namespace carom {

namespace {

/// More would keep the window waiting.
constexpr int mostBalls = 200'000;

/// The places in the box that says what is given.
constexpr int numberAndPacking = 0;
constexpr int numberAndRadius = 1;
constexpr int packingAndRadius = 2;

} // namespace

GasDialog::GasDialog(Lab& lab, QWidget* parent)
    : EditDialog(lab, parent, LIVE_TR("Fill with a gas")),
      m_radius(roundedToDigits(lab.playback().scales().length / 120, 1)),
      m_speed(roundedToDigits(lab.playback().scales().length / 6 / lab.playback().scales().timeUnit, 1)),
      m_given(new QComboBox), m_speeds(new QComboBox), m_twoKinds(new QCheckBox(tr("A second kind of ball"))),
      m_sideBySide(new QCheckBox(tr("The kinds start side by side")))
{
    const DisplayUnit percent("%");
    const auto shareUpTo = [](double most) {
        return [most](double value) {
            return value > 0 && value <= most ? QString()
                                              : tr("This must be more than 0 and at most %1.").arg(100 * most);
        };
    };
    m_given->addItems({tr("Number and packing"), tr("Number and radius"), tr("Packing and radius")});
    m_speeds->addItems({tr("As in equilibrium (Maxwell)"), tr("All the same")});
    m_twoKinds->setObjectName("twoKinds");
    form().addRow(tr("Given"), m_given);
    QWidget* count = addNumber("count", LIVE_TR("Number"), {}, m_count, wholeNumber(1, mostBalls));
    QWidget* packing =
        addNumber("packing", LIVE_TR("Packing (area covered)"), percent, m_packing, shareUpTo(densestGas));
    QWidget* radius = addNumber("gasRadius", LIVE_TR("Radius"), Dimension::Length, m_radius, positive);
    addNumber("gasMass", LIVE_TR("Mass"), Dimension::Mass, m_mass, positive);
    addNumber("gasSpeed", LIVE_TR("Speed (root mean square)"), Dimension::Speed, m_speed, validSpeed);
    form().addRow(tr("Speeds"), m_speeds);
    addNumber("seed", LIVE_TR("Seed of the random numbers"), {}, m_seed, wholeNumber(0, 999'999));
    form().addRow(m_twoKinds);
    const std::array<QWidget*, 4> second{
        addNumber("share", LIVE_TR("Its share of the balls"), percent, m_secondShare, shareUpTo(0.99)),
        addNumber("massRatio", LIVE_TR("Mass ratio, second to first"), {}, m_massRatio, positive),
        addNumber("radiusRatio", LIVE_TR("Radius ratio, second to first"), {}, m_radiusRatio, positive), m_sideBySide};
    form().addRow(m_sideBySide);

    const auto showRows = [=, this] {
        form().showRow(count, m_given->currentIndex() != packingAndRadius);
        form().showRow(packing, m_given->currentIndex() != numberAndRadius);
        form().showRow(radius, m_given->currentIndex() != numberAndPacking);
        for (QWidget* row : second) {
            form().showRow(row, m_twoKinds->isChecked());
        }
    };
    connect(m_given, &QComboBox::currentIndexChanged, this, showRows);
    connect(m_twoKinds, &QCheckBox::toggled, this, showRows);
    showRows();
}

void GasDialog::accept()
{
    lab().seeker().seek(0); // No ball stays, so the moment on the clock means nothing.
    EditDialog::accept();
    const Scene& scene = lab().scene();
    if (result() == Accepted && !scene.balls.empty()) {
        // The one to follow starts in the middle.
        const auto middle = std::ranges::min_element(
            scene.balls, {}, [&](const Ball& ball) { return length(ball.position - scene.arena.centre()); });
        lab().selection().set({static_cast<BallIndex>(middle - scene.balls.begin())});
    }
}

Edit GasDialog::edit() const
{
    const int given = m_given->currentIndex();
    const double share = m_twoKinds->isChecked() ? m_secondShare : 0;
    const GasRecipe recipe{{},
                           static_cast<GasRecipe::Speeds>(m_speeds->currentIndex()),
                           m_speed,
                           m_sideBySide->isChecked(),
                           static_cast<std::uint64_t>(m_seed)};
    const std::array values{m_count, m_packing, m_radius, m_mass, m_massRatio, m_radiusRatio};
    return [given, share, recipe, values](Scene& scene) -> std::optional<Problem> {
        auto [count, packing, radius, mass, massRatio, radiusRatio] = values;
        // The number times the first kind's radius squared.
        const double product = packing * scene.arena.width * scene.arena.height /
                               (std::numbers::pi * (1 - share + share * radiusRatio * radiusRatio));
        radius = given == numberAndPacking ? roundedToDigits(std::sqrt(product / count), 4) : radius;
        count = given == packingAndRadius ? std::max(1.0, std::round(product / (radius * radius))) : count;
        if (count > mostBalls) {
            return Problem{Problem::Kind::TooManyAtOnce};
        }
        const double second = share > 0 ? std::max(1.0, std::round(share * count)) : 0;
        GasRecipe filled = recipe;
        filled.kinds = {{static_cast<BallIndex>(count - second), mass, radius}};
        if (second > 0) {
            filled.kinds.push_back({static_cast<BallIndex>(second), mass * massRatio, radius * radiusRatio});
        }
        scene.arena.boundary = scene.arena.hasOpenEnd() ? Boundary::Walls : scene.arena.boundary;
        return fillWithGas(filled)(scene);
    };
}

} // namespace carom
