#include "core/io/tables/RunExport.h"

#include "core/io/Files.h"
#include "core/scene/Rounding.h"
#include "core/study/ValueChoices.h"
#include "core/text/BallNames.h"
#include "core/text/numbers/Formatting.h"

#include <QCoreApplication>

namespace carom {

namespace {

/// A request for more rows than this is taken for a typing error.
constexpr double mostSampleRows = 1e9;

/// The named value in a column, under its key. For a ball's value, the name is that of the first ball.
using ExportColumn = std::pair<const char*, ValueName>;

/// The first four columns tell a ball's state.
std::vector<ExportColumn> sampleColumns(const Scene& scene)
{
    std::vector<ExportColumn> columns;
    const auto addIf = [&](bool wanted, std::initializer_list<std::pair<const char*, QStringView>> names) {
        for (const auto& [key, name] : wanted ? names : decltype(names)()) {
            columns.emplace_back(key, ValueName::parse(name).value_or(ValueName()));
        }
    };
    addIf(true, {{"x", u"x1"}, {"y", u"y1"}, {"vx", u"vx1"}, {"vy", u"vy1"}});
    addIf(true, {{"px", u"px1"}, {"py", u"py1"}, {"kineticEnergy", u"E1"}});
    addIf(scene.isSoft() || !scene.pushes.empty(), {{"fx", u"Fx1"}, {"fy", u"Fy1"}});
    const bool isDriven = scene.track && hasOutsideForces(scene);
    addIf(scene.isFromSide, {{"height", u"h1"}, {"potentialEnergy", u"Epot"}});
    addIf(scene.friction > 0, {{"frictionHeat", u"heat"}});
    addIf(pullOf(scene) > 0, {{"momentumFromOutside", u"outside"}, {"momentumFromOutsideY", u"outsideY"}});
    addIf(isDriven, {{"height", u"h1"}, {"swing", u"swing1"}, {"potentialEnergy", u"Epot"}});
    addIf(isDriven, {{"frictionHeat", u"heat"}, {"workDone", u"work"}, {"momentumFromOutside", u"outside"}});
    return columns;
}

class Exporter {
    Q_DECLARE_TR_FUNCTIONS(carom::Exporter)

public:
    Exporter(const ScenePointer& scene, const ExportRequest& request);
    bool run(ChangingSimulation& simulation, const std::function<bool(double)>& keepGoing);

private:
    QString heading(const char* key, const QString& symbol, Dimension dimension = Dimension::None) const;
    /// The headings of the time and the ball, and then those of the columns.
    QStringList headings(const std::vector<ExportColumn>& columns) const;
    QString heading(const ExportColumn& column) const;
    QStringList numbers(std::initializer_list<double> values) const;
    /// The cells with which every row begins: the time, and the ball's number and name.
    QStringList rowFor(double time, BallIndex ball) const;
    void writeImpact(SafeFile& file, const Impact& impact) const;
    bool writeSample(SafeFile& file, const Frame& frame, const std::function<bool()>& keepGoing) const;

    ScenePointer m_scene; ///< Of the present leg.
    const ExportRequest& m_request;
    Frame m_start = startFrame(*m_scene);
    std::vector<ExportColumn> m_columns = sampleColumns(*m_scene);
    std::optional<SafeFile> m_samples;
    std::optional<SafeFile> m_collisions;
};

QString Exporter::heading(const char* key, const QString& symbol, Dimension dimension) const
{
    if (m_request.dialect == CsvDialect::Plain) {
        return key;
    }
    return dimension == Dimension::None ? symbol : axisTitle(symbol, DisplayUnit(dimension).symbol());
}

QString Exporter::heading(const ExportColumn& column) const
{
    const auto& [key, name] = column;
    const NamedValue& row = *name.value;
    return heading(key, name.isOfBall() ? row.symbol.toString().remove('#') : wordsFor(name, *m_scene), row.dimension);
}

QStringList Exporter::headings(const std::vector<ExportColumn>& columns) const
{
    QStringList all{heading("time", "t", Dimension::Time), heading("ball", tr("Ball")), heading("name", tr("Name"))};
    for (const ExportColumn& column : columns) {
        all << heading(column);
    }
    return all;
}

Exporter::Exporter(const ScenePointer& scene, const ExportRequest& request) : m_scene(scene), m_request(request)
{
    if (!request.samplesPath.isEmpty()) {
        if ((request.until / request.every + 1) * std::max<double>(scene->ballCount(), 1) > mostSampleRows) {
            throw FileError(tr("That would be more than %1 rows. Choose a longer interval or a shorter time.")
                                .arg(formatNumber(mostSampleRows)));
        }
        m_samples.emplace(request.samplesPath).write(csvHeadings(headings(m_columns), request.dialect));
    }
    if (!request.collisionsPath.isEmpty()) {
        QStringList all = headings({m_columns.begin(), m_columns.begin() + 4});
        all << heading("vxAfter", "vx′", Dimension::Speed) << heading("vyAfter", "vy′", Dimension::Speed)
            << heading("collision", tr("Collision")) << heading("walls", tr("Walls"));
        if (scene->isSoft()) {
            all << heading("start", tr("First touch"), Dimension::Time);
            for (const char* key : {"contactTime", "impulse", "meanForce", "peakForce", "compression"}) {
                all << heading({key, ValueName::of(QString(key))});
            }
        }
        m_collisions.emplace(request.collisionsPath).write(csvHeadings(all, request.dialect));
    }
}

QStringList Exporter::numbers(std::initializer_list<double> values) const
{
    QStringList cells;
    for (const double value : values) {
        cells << csvNumber(value, m_request.dialect);
    }
    return cells;
}

QStringList Exporter::rowFor(double time, BallIndex ball) const
{
    const QString name = m_request.dialect == CsvDialect::Plain ? QString::fromStdString(m_scene->balls[ball].name)
                                                                : numberedName(*m_scene, ball);
    return {csvNumber(time, m_request.dialect), QString::number(ball + 1), guardedText(name)};
}

void Exporter::writeImpact(SafeFile& file, const Impact& impact) const
{
    QStringList contactCells;
    if (const auto& soft = impact.soft) {
        contactCells = numbers(
            {soft->start, soft->duration, soft->impulse, soft->meanForce(), soft->peakForce, soft->compression});
    } else if (m_scene->isSoft()) { // A spring's release or a rigid hit takes no time.
        contactCells = numbers({impact.time, 0, impact.contacts.front().impulse}) + QStringList(3);
    }
    for (const auto& [ball, position, before, after] : impact.participants) {
        const auto walls = std::ranges::count_if(impact.contacts, [own = ball](const Impact::Contact& contact) {
            return contact.ball == own && !contact.other;
        });
        const QStringList cells =
            rowFor(impact.time, ball) + numbers({position.x, position.y, before.x, before.y, after.x, after.y}) +
            QStringList{QString::number(impact.number + 1), QString::number(walls)} + contactCells;
        file.write(csvLine(cells, m_request.dialect));
    }
}

bool Exporter::writeSample(SafeFile& file, const Frame& frame, const std::function<bool()>& keepGoing) const
{
    for (BallIndex ball = 0; ball < m_scene->ballCount(); ++ball) {
        QStringList cells = rowFor(frame.time, ball);
        for (const auto& [key, name] : m_columns) {
            const ValueName own{name.value, name.isOfBall() ? ball : 0};
            const double value = own.readFrom({*m_scene, m_start, frame});
            cells << (std::isnan(value) ? QString() : csvNumber(value, m_request.dialect));
        }
        file.write(csvLine(std::move(cells), m_request.dialect));
        if (!keepGoing()) {
            return false;
        }
    }
    return keepGoing();
}

bool Exporter::run(ChangingSimulation& simulation, const std::function<bool(double)>& keepGoing)
{
    double sampled = 0;
    const auto goOn = [&] {
        return keepGoing(m_request.until > 0 ? std::max(sampled, simulation.state().now.seconds) / m_request.until : 1);
    };
    for (std::uint64_t sample = 0;;) {
        const double due = m_samples ? roundedToDigits(static_cast<double>(sample) * m_request.every, 15) : never;
        Simulation::Step step = Simulation::Step::Working;
        while ((step = simulation.step(std::min(due, m_request.until))) < Simulation::Step::Arrived) {
            if (step == Simulation::Step::Impact && m_collisions) {
                writeImpact(*m_collisions, simulation.present().lastImpact());
            }
            if (step == Simulation::Step::Changed && m_scene != simulation.leg().scene) {
                m_scene = simulation.leg().scene;
                m_start = startFrame(*m_scene);
            }
            if (!goOn()) {
                return false;
            }
        }
        if (!m_samples || step == Simulation::Step::Stopped || due > m_request.until) {
            break;
        }
        sampled = due;
        ++sample;
        if (!writeSample(*m_samples, simulation.present().frameAt(simulation.state(), due), goOn)) {
            return false;
        }
    }
    if (m_samples) {
        m_samples->commit();
    }
    if (m_collisions) {
        m_collisions->commit();
    }
    return true;
}

} // namespace

bool exportRun(ChangingSimulation& simulation, const ExportRequest& request,
               const std::function<bool(double)>& keepGoing)
{
    return Exporter(simulation.leg().scene, request).run(simulation, keepGoing);
}

} // namespace carom
