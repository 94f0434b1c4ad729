#pragma once

// Each part of a worksheet is a list of Blocks, made from the Versions of a lesson in the present language.

#include "core/lesson/versions/WorksheetVariants.h"
#include "ui/print/PictureFiles.h"

#include <QByteArray>

namespace carom {

/// In the order in which they are printed.
enum class SheetPart : std::uint8_t {
    Questions,
    Solutions,
    Key,     ///< The answers of all versions in one table.
    Teacher, ///< The goal, and the wrong answers to expect.
};

constexpr bool isForEachVersion(SheetPart part)
{
    return part == SheetPart::Questions || part == SheetPart::Solutions;
}

/// A4. The version counts from 0.
std::vector<Picture> pagesOf(const Versions& versions, SheetPart part, std::size_t version = 0);

struct WorksheetFile {
    QByteArray pdf;
    std::map<SheetPart, int> lastPages; ///< Counted from 1.
};

/// `keepGoing` is told the share that is done; if it says no, there is no result.
std::optional<WorksheetFile> worksheetPdf(const Versions& versions, const std::set<SheetPart>& parts,
                                          const std::function<bool(double)>& keepGoing);

} // namespace carom
