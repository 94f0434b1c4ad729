#include "core/io/recordings/TrackerFile.h"

#include "core/io/FileError.h"
#include "core/io/tables/Csv.h"
#include "core/scene/Vec2.h"
#include "core/text/numbers/Units.h"

#include <QXmlStreamReader>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace carom {

namespace {

/// A <property>, together with the <object> in it.
struct TrackerProperty {
    QString name{};
    QString type{}; ///< The object's class.
    QString text{};
    qsizetype line = 0;
    std::vector<TrackerProperty> parts{};

    /// An empty one if there is none.
    const TrackerProperty& operator[](const char* key) const
    {
        static const TrackerProperty none;
        const auto found = std::ranges::find(parts, QLatin1String(key), &TrackerProperty::name);
        return found == parts.end() ? none : *found;
    }
    double number() const { return numberIn(text, line); }
    double numberOr(double usual) const { return text.isEmpty() ? usual : number(); }
};

class TrackerFile {
    Q_DECLARE_TR_FUNCTIONS(carom::TrackerFile)

public:
    explicit TrackerFile(const QByteArray& bytes);
    ImportedRecording read();

private:
    using ByFrame = std::map<int, const TrackerProperty*>;

    void readParts(TrackerProperty& property, int depth);
    static ByFrame framesOf(const TrackerProperty& owner);
    Vec2 inWorld(const TrackerProperty& mark, int frame) const;
    void readMarks(const TrackerProperty& track, const QString& name, const RecordedUnit& unit);
    std::optional<double> massOf(const TrackerProperty& track) const;

    QXmlStreamReader m_xml;
    TrackerProperty m_panel;
    ByFrame m_systems; ///< Each coordinate system holds up to the next.
    double m_frameMilliseconds = 0;
    RecordingDraft m_draft;
};

TrackerFile::TrackerFile(const QByteArray& bytes) : m_xml(bytes)
{
    readParts(m_panel, 0);
    if (m_xml.hasError()) {
        refuseLine(m_xml.lineNumber(), tr("The Tracker file is damaged."));
    }
    m_systems = framesOf(m_panel["coords"]);
    m_frameMilliseconds = m_panel["clipcontrol"]["delta_t"].numberOr(0);
}

void TrackerFile::readParts(TrackerProperty& property, int depth)
{
    constexpr int deepest = 100;
    while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::EndElement) {
        // Tracker declares no entities, and they could grow without bounds.
        if (depth > deepest || m_xml.isDTD()) {
            m_xml.raiseError();
        } else if (m_xml.isCharacters() && !m_xml.isWhitespace()) {
            property.text += m_xml.text().trimmed();
        } else if (m_xml.isStartElement() && m_xml.name() == u"object") {
            property.type = m_xml.attributes().value("class").toString();
            readParts(property, depth + 1);
        } else if (m_xml.isStartElement()) {
            property.parts.push_back({.name = m_xml.attributes().value("name").toString(), .line = m_xml.lineNumber()});
            readParts(property.parts.back(), depth + 1);
        }
    }
}

/// The items of an array are named "[0]", "[1]" and so on.
TrackerFile::ByFrame TrackerFile::framesOf(const TrackerProperty& owner)
{
    ByFrame frames;
    for (const TrackerProperty& item : owner["framedata"].parts) {
        bool isNumber = false;
        const int frame = item.name.mid(1, item.name.size() - 2).toInt(&isNumber);
        if (isNumber && !item.parts.empty()) {
            frames[frame] = &item;
        }
    }
    return frames;
}

Vec2 TrackerFile::inWorld(const TrackerProperty& mark, int frame) const
{
    const auto next = m_systems.upper_bound(frame);
    const TrackerProperty& system =
        m_systems.empty() ? m_panel["coords"] : *(next == m_systems.begin() ? next : std::prev(next))->second;
    const double angle = system["angle"].numberOr(0) * std::numbers::pi / 180;
    const double right =
        (mark["x"].numberOr(std::nan("")) - system["xorigin"].numberOr(0)) / system["xscale"].numberOr(1);
    const double up = (system["yorigin"].numberOr(0) - mark["y"].numberOr(std::nan(""))) / system["yscale"].numberOr(1);
    return {right * std::cos(angle) + up * std::sin(angle), up * std::cos(angle) - right * std::sin(angle)};
}

void TrackerFile::readMarks(const TrackerProperty& track, const QString& name, const RecordedUnit& unit)
{
    const TrackerProperty& clip = m_panel["videoclip"];
    const double start = clip["startframe"].numberOr(0);
    const double stepSize = std::max(clip["stepsize"].numberOr(1), 1.0);
    const double steps = clip["stepcount"].numberOr(std::numeric_limits<double>::infinity());
    const double startTime = clip["starttime"].numberOr(0);
    RecordedSeries& series = m_draft.series(0, name);
    const auto valuesOf = [&](QChar axis) -> std::vector<double>& {
        return series.values[m_draft.column({name + ": " + axis, unit, ColumnRole::Position, {}, axis})];
    };
    std::vector<double>& xs = valuesOf('x');
    std::vector<double>& ys = valuesOf('y');
    for (const auto& [frame, mark] : framesOf(track)) {
        const double step = (frame - start) / stepSize;
        const double time =
            m_frameMilliseconds > 0 ? (startTime + (frame - start) * m_frameMilliseconds) / 1000 : frame;
        const Vec2 place = inWorld(*mark, frame) * unit.factor;
        // Marks outside the clip stay in the file, but Tracker does not show them.
        if (step >= 0 && step < steps && step == std::floor(step) && std::isfinite(time + place.x + place.y)) {
            series.times.push_back(time + 0.0);
            xs.push_back(place.x + 0.0);
            ys.push_back(place.y + 0.0);
        }
    }
}

std::optional<double> TrackerFile::massOf(const TrackerProperty& track) const
{
    const QString& named = m_panel["mass_unit"].text;
    const std::optional<Unit> unit = parseUnit(named.isEmpty() ? "kg" : named);
    const double mass = track["mass"].numberOr(1);
    // 1 is what Tracker has until a mass is typed.
    if (mass == 1 || !unit || unit->powers != Unit::Powers{1}) {
        return std::nullopt;
    }
    const double kilograms = unit->toSi(mass);
    return kilograms > 0 && std::isfinite(kilograms) ? std::optional(kilograms) : std::nullopt;
}

ImportedRecording TrackerFile::read()
{
    // Without a scale the lengths are pixels, whatever unit is named.
    const bool isCalibrated =
        std::ranges::any_of(m_systems, [](const auto& entry) { return (*entry.second)["xscale"].numberOr(1) != 1; });
    RecordedUnit unit = recordedUnitOf(m_panel["length_unit"].text);
    unit = isCalibrated && unit.kind == RecordedUnit::Kind::Length ? unit : RecordedUnit();
    m_draft.column({"t", {RecordedUnit::Kind::Time, m_frameMilliseconds > 0 ? "s" : "frame"}, ColumnRole::Time});
    m_draft.addRun({});
    std::map<QString, std::optional<double>> masses; // By the title of the column x.
    for (const TrackerProperty& track : m_panel["tracks"].parts) {
        if (track.type.endsWith(".PointMass") && !framesOf(track).empty()) {
            QString name = track["name"].text.left(80).simplified();
            while (masses.contains(name + ": x")) {
                name += u'′';
            }
            masses[name + ": x"] = massOf(track);
            readMarks(track, name, unit);
        }
    }
    if (masses.empty()) {
        throw FileError(tr("The Tracker file has no point mass with marked positions."));
    }
    ImportedRecording result = m_draft.finish();
    Recording& recording = result.recording;
    Masses& chosen = recording.runs.front().masses;
    for (std::size_t body = 0; body < chosen.size(); ++body) {
        if (const std::optional<std::size_t> column = recording.bodies.at(body).x) {
            chosen.at(body) = masses[recording.columns[*column].title];
        }
    }
    if (chosen != Masses() && m_panel["mass_unit"].text.isEmpty()) {
        result.warnings << tr(
            "The file names no unit for its masses. They were read as kilograms, so that 0.05 is 50 g.");
    }
    return result;
}

} // namespace

ImportedRecording readTrackerFile(const QByteArray& bytes)
{
    return TrackerFile(bytes).read();
}

} // namespace carom
