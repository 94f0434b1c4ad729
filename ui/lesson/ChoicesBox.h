#pragma once

#include "ui/lesson/RowList.h"
#include "ui/lesson/WordingBox.h"

namespace carom {

/// The choices of a question: each with its text, when it is right, and what to say if it is wrong.
class ChoicesBox : public RowList {
    Q_OBJECT

public:
    explicit ChoicesBox(const Authoring& authoring);

    /// Without any choices, it offers blank ones.
    void load(const std::vector<Choice>& choices);
    /// The choices that have a text.
    std::vector<Choice> choices() const;
    /// Shows the fields for what the teacher says to each wrong choice, and for keeping a choice in its place.
    void offerMore();

private:
    class Entry;

    void addBlankRow() override;

    const Authoring& m_authoring;
    bool m_offersMore = false;
};

} // namespace carom
