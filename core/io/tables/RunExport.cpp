#include "core/io/tables/RunExport.h"

#include "core/io/Files.h"
#include "core/physics/Heights.h"
#include "core/scene/Rounding.h"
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

class Exporter {
    Q_DECLARE_TR_FUNCTIONS(carom::Exporter)

public:
    Exporter(const Scene& scene, const ExportRequest& request);
    bool run(Simulation& simulation, const std::function<bool(double)>& keepGoing);

private:
    bool hasForceColumns() const { return m_scene.isSoft() || !m_scene.pushes.empty(); }
    QStringList trackCells(const CsvFile& file, const Frame& frame, BallIndex ball) const;
    void writeImpact(CsvFile& file, const Impact& impact) const;
    bool writeSample(CsvFile& file, const Frame& frame, const std::function<bool()>& keepGoing) const;

    const Scene& m_scene;
    const ExportRequest& m_request;
    std::optional<CsvFile> m_samples;
    std::optional<CsvFile> m_collisions;
};

Exporter::Exporter(const Scene& scene, const ExportRequest& request) : m_scene(scene), m_request(request)
{
    const bool plain = request.dialect == CsvDialect::Plain;
    const auto heading = [plain](const char* key, const QString& symbol, QStringView unit = {}) {
        return plain ? key : (unit.isEmpty() ? symbol : axisTitle(symbol, unit));
    };
    const QStringList common{heading("time", "t", units::time), heading("ball", tr("Ball")),
                             heading("name", tr("Name")),       heading("x", "x", units::length),
                             heading("y", "y", units::length),  heading("vx", "vx", units::speed),
                             heading("vy", "vy", units::speed)};
    QStringList trackHeadings;
    if (hasOutsideForces(scene)) {
        trackHeadings = {heading("height", "h", units::length),
                         heading("swing", "φ", units::angle),
                         heading("potentialEnergy", tr("Potential energy gained"), units::energy),
                         heading("frictionHeat", tr("Heat of friction"), units::energy),
                         heading("workDone", tr("Work done by pushes"), units::energy),
                         heading("momentumFromOutside", tr("Momentum from outside"), units::momentum)};
    }
    const auto ifSoft = [&](const QStringList& headings) { return scene.isSoft() ? headings : QStringList(); };
    if (!request.samplesPath.isEmpty()) {
        if ((request.until / request.every + 1) * std::max<double>(scene.ballCount(), 1) > mostSampleRows) {
            throw FileError(tr("That would be more than %1 rows. Choose a longer interval or a shorter time.")
                                .arg(formatNumber(mostSampleRows)));
        }
        m_samples.emplace(request.samplesPath, request.dialect,
                          common +
                              QStringList{heading("px", "px", units::momentum), heading("py", "py", units::momentum),
                                          heading("kineticEnergy", "E", units::energy)} +
                              (hasForceColumns() ? QStringList{heading("fx", "Fx", u"N"), heading("fy", "Fy", u"N")}
                                                 : QStringList()) +
                              trackHeadings);
    }
    if (!request.collisionsPath.isEmpty()) {
        m_collisions.emplace(
            request.collisionsPath, request.dialect,
            common +
                QStringList{heading("vxAfter", "vx′", units::speed), heading("vyAfter", "vy′", units::speed),
                            heading("collision", tr("Collision")), heading("walls", tr("Walls"))} +
                ifSoft({heading("start", tr("First touch"), units::time),
                        heading("contactTime", tr("Contact time"), units::time),
                        heading("impulse", tr("Impulse"), u"N·s"), heading("meanForce", tr("Mean force"), u"N"),
                        heading("peakForce", tr("Peak force"), u"N"),
                        heading("compression", tr("Greatest compression"), units::length)}));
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

/// The cart's height and swing, then the sums over all carts.
QStringList Exporter::trackCells(const CsvFile& file, const Frame& frame, BallIndex ball) const
{
    if (!hasOutsideForces(m_scene)) {
        return {};
    }
    const Totals& totals = frame.totals;
    const std::optional<double> swing = swingIn(m_scene, frame, ball);
    return file.numbers({heightIn(m_scene, frame, ball)}) + (swing ? file.numbers({*swing}) : QStringList(1)) +
           file.numbers({totals.potentialEnergy, totals.frictionHeat, totals.workDone, totals.momentumFromOutside.x});
}

bool Exporter::writeSample(CsvFile& file, const Frame& frame, const std::function<bool()>& keepGoing) const
{
    for (BallIndex ball = 0; ball < m_scene.ballCount(); ++ball) {
        const auto& [position, velocity] = frame.balls[ball];
        const double mass = m_scene.balls[ball].mass;
        const Vec2 force = forceOn(frame, ball);
        file.write(file.numbers({frame.time}) + file.ball(m_scene, ball) +
                   file.numbers({position.x, position.y, velocity.x, velocity.y, mass * velocity.x, mass * velocity.y,
                                 kineticEnergy(mass, velocity)}) +
                   (hasForceColumns() ? file.numbers({force.x, force.y}) : QStringList()) +
                   trackCells(file, frame, ball));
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
