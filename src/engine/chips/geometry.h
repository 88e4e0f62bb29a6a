#pragma once

#include <cmath>
#include <vector>

namespace baibian::chips {

/// A point in board units. A cell, or the square chip of a tangram, is 1 wide. The board's top left
/// corner is (0, 0), and y points down.
struct Point {
    double x = 0;
    double y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
    friend double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
    /// The cross product is positive if `b` is clockwise from `a`.
    friend double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
    friend double distance(Point a, Point b) { return std::sqrt(dot(a - b, a - b)); }
    bool operator==(const Point&) const = default;
};

struct Box {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    double width() const { return right - left; }
    double height() const { return bottom - top; }
    Point centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
    Box grown(double by) const { return {left - by, top - by, right + by, bottom + by}; }
    bool contains(Point point) const
    {
        return left < point.x && point.x < right && top < point.y && point.y < bottom;
    }
    bool intersects(const Box& other) const
    {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
    bool operator==(const Box&) const = default;
};

using Polygon = std::vector<Point>;

/// The edge of a chip or a figure: a clockwise polygon for each part, and an anticlockwise one for
/// each hole.
using Outline = std::vector<Polygon>;

/// Returns the signed area, which is negative if the polygon runs anticlockwise.
double areaOf(const Polygon& polygon);
double areaOfAll(const Outline& outline);
/// Returns the mean of the polygon's corners.
Point meanOf(const Polygon& polygon);
Box boundsOf(const Outline& outline);

} // namespace baibian::chips
