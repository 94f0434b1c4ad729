#pragma once

#include <coroutine>
#include <cstddef>
#include <utility>

namespace carom {

/// A long computation that can be left between steps. `co_yield n` reports a step that examined n contacts.
class Resumable {
public:
    struct promise_type { // NOLINT(readability-identifier-naming): the language fixes this name.
        std::size_t work = 0;

        Resumable get_return_object() { return Resumable(std::coroutine_handle<promise_type>::from_promise(*this)); }
        std::suspend_always initial_suspend() noexcept { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        std::suspend_always yield_value(std::size_t stepWork) noexcept
        {
            work = stepWork;
            return {};
        }
        void return_void() noexcept {}
        [[noreturn]] void unhandled_exception() { throw; }
    };

    Resumable(Resumable&& other) noexcept : m_handle(std::exchange(other.m_handle, nullptr)) {}
    Resumable& operator=(Resumable&& other) noexcept
    {
        std::swap(m_handle, other.m_handle);
        return *this;
    }
    ~Resumable()
    {
        if (m_handle) {
            m_handle.destroy();
        }
    }

    /// Takes one step; false when the computation has ended.
    bool step()
    {
        m_handle.resume();
        return !m_handle.done();
    }
    std::size_t work() const { return m_handle.promise().work; }

private:
    explicit Resumable(std::coroutine_handle<promise_type> handle) : m_handle(handle) {}

    std::coroutine_handle<promise_type> m_handle;
};

} // namespace carom
