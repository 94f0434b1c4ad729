#include "core/io/tables/RunExport.h"

#include "core/io/Files.h"
#include "core/scene/Rounding.h"
#include "core/study/ValueChoices.h"
#include "core/text/BallNames.h"
#include "core/text/numbers/Formatting.h"

#include <QCoreApplication>
#include <QLocale>

namespace carom {

namespace {

/// A request for more rows than this is taken for a typing error.
constexpr double mostSampleRows = 1e9;

class CsvFile {
public:
    CsvFile(const QString& path, CsvDialect dialect, const QStringList& headings) : m_file(path), m_dialect(dialect)
    {
        m_file.write(csvHeadings(headings, dialect));
    }

    void write(QStringList cells) { m_file.write(csvLine(std::move(cells), m_dialect)); }

    QStringList numbers(std::initializer_list<double> values) const
    {
        QStringList cells;
        for (const double value : values) {
            cells << csvNumber(value, m_dialect);
        }
        return cells;
    }

    /// The number and the name.
    QStringList ball(const Scene& scene, BallIndex ball) const
    {
        return {QString::number(ball + 1),
                guardedText(m_dialect == CsvDialect::Plain ? QString::fromStdString(scene.balls[ball].name)
                                                           : numberedName(scene, ball))};
    }

    void commit() { m_file.commit(); }

private:
    SafeFile m_file;
    CsvDialect m_dialect;
};

/// The named value in a column, under its key. For a ball's value, the name is that of the first ball.
using ExportColumn = std::pair<const char*, ValueName>;

/// The first four tell a ball's state.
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
    addIf(hasOutsideForces(scene), {{"height", u"h1"}, {"swing", u"swing1"}, {"potentialEnergy", u"Epot"}});
    addIf(hasOutsideForces(scene),
          {{"frictionHeat", u"heat"}, {"workDone", u"work"}, {"momentumFromOutside", u"outside"}});
    return columns;
}

class Exporter {
    Q_DECLARE_TR_FUNCTIONS(carom::Exporter)

public:
    Exporter(const Scene& scene, const ExportRequest& request);
    bool run(Simulation& simulation, const std::function<bool(double)>& keepGoing);

private:
    QString heading(const char* key, const QString& symbol, Dimension dimension = Dimension::None) const;
    /// The headings of the time and the ball, and then those of the columns.
    QStringList headings(const std::vector<ExportColumn>& columns) const;
    QString heading(const ExportColumn& column) const;
    void writeImpact(CsvFile& file, const Impact& impact) const;
    bool writeSample(CsvFile& file, const Frame& frame, const std::function<bool()>& keepGoing) const;

    const Scene& m_scene;
    const ExportRequest& m_request;
    Frame m_start = startFrame(m_scene);
    std::vector<ExportColumn> m_columns = sampleColumns(m_scene);
    std::optional<CsvFile> m_samples;
    std::optional<CsvFile> m_collisions;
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
    return heading(key, name.isOfBall() ? row.symbol.toString().remove('#') : wordsFor(name, m_scene), row.dimension);
}

QStringList Exporter::headings(const std::vector<ExportColumn>& columns) const
{
    QStringList all{heading("time", "t", Dimension::Time), heading("ball", tr("Ball")), heading("name", tr("Name"))};
    for (const ExportColumn& column : columns) {
        all << heading(column);
    }
    return all;
}

Exporter::Exporter(const Scene& scene, const ExportRequest& request) : m_scene(scene), m_request(request)
{
    if (!request.samplesPath.isEmpty()) {
        if ((request.until / request.every + 1) * std::max<double>(scene.ballCount(), 1) > mostSampleRows) {
            throw FileError(tr("That would be more than %1 rows. Choose a longer interval or a shorter time.")
                                .arg(formatNumber(mostSampleRows)));
        }
        m_samples.emplace(request.samplesPath, request.dialect, headings(m_columns));
    }
    if (!request.collisionsPath.isEmpty()) {
        QStringList all = headings({m_columns.begin(), m_columns.begin() + 4});
        all << heading("vxAfter", "vx′", Dimension::Speed) << heading("vyAfter", "vy′", Dimension::Speed)
            << heading("collision", tr("Collision")) << heading("walls", tr("Walls"));
        if (scene.isSoft()) {
            all << heading("start", tr("First touch"), Dimension::Time);
            for (const char* key : {"contactTime", "impulse", "meanForce", "peakForce", "compression"}) {
                all << heading({key, ValueName::of(QString(key))});
            }
        }
        m_collisions.emplace(request.collisionsPath, request.dialect, all);
    }
}

void Exporter::writeImpact(CsvFile& file, const Impact& impact) const
{
    QStringList contactCells;
    if (const auto& soft = impact.soft) {
        contactCells = file.numbers(
            {soft->start, soft->duration, soft->impulse, soft->meanForce(), soft->peakForce, soft->compression});
    } else if (m_scene.isSoft()) { // A spring's release or a rigid hit takes no time.
        contactCells = file.numbers({impact.time, 0, impact.contacts.front().impulse}) + QStringList(3);
    }
    for (const auto& [ball, position, before, after] : impact.participants) {
        const auto walls = std::ranges::count_if(impact.contacts, [own = ball](const Impact::Contact& contact) {
            return contact.ball == own && !contact.other;
        });
        file.write(file.numbers({impact.time}) + file.ball(m_scene, ball) +
                   file.numbers({position.x, position.y, before.x, before.y, after.x, after.y}) +
                   QStringList{QString::number(impact.number + 1), QString::number(walls)} + contactCells);
    }
}

bool Exporter::writeSample(CsvFile& file, const Frame& frame, const std::function<bool()>& keepGoing) const
{
    for (BallIndex ball = 0; ball < m_scene.ballCount(); ++ball) {
        QStringList cells = file.numbers({frame.time}) + file.ball(m_scene, ball);
        for (const auto& [key, name] : m_columns) {
            const ValueName own{name.value, name.isOfBall() ? ball : 0};
            const double value = own.readFrom({m_scene, m_start, frame});
            cells << (std::isnan(value) ? QString() : csvNumber(value, m_request.dialect));
        }
        file.write(std::move(cells));
        if (!keepGoing()) {
            return false;
        }
    }
    return keepGoing();
}

bool Exporter::run(Simulation& simulation, const std::function<bool(double)>& keepGoing)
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
                writeImpact(*m_collisions, simulation.lastImpact());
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
        if (!writeSample(*m_samples, simulation.frameAt(simulation.state(), due), goOn)) {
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

bool exportRun(const Scene& scene, Simulation& simulation, const ExportRequest& request,
               const std::function<bool(double)>& keepGoing)
{
    return Exporter(scene, request).run(simulation, keepGoing);
}

} // namespace carom
