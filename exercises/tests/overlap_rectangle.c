#include "checker/exercise.h"

typedef Box (*Answer)(Box, Box);

static Result call(Function function, const Input *input)
{
    const double *numbers = input->numbers;
    const Box box = ((Answer)function)(box_from(numbers), box_from(numbers + 4));
    return (Result){{box.x, box.y, box.w, box.h}};
}

EXPORTED const Exercise overlap_rectangle_exercise = {
    .solution = (Function)overlap_rectangle,
    .call = call,
    .invent = random_boxes,
    .allows = boxes_have_area,
    .call_pattern = "overlap_rectangle((Box){#, #, #, #}, (Box){#, #, #, #})",
    .result_pattern = "x #, y #, w #, h #",
    .cases = {{"overlapping corners",
               {{0, 0, 10, 10, 6, 7, 10, 10}, ""},
               {{6, 7, 4, 3}},
               "Take the larger left and top, and the smaller right and bottom."},
              {"one inside the other",
               {{2, 3, 4, 5, 0, 0, 20, 20}, ""},
               {{2, 3, 4, 5}},
               "Each edge can come from either box."},
              {"only touching",
               {{0, 0, 10, 10, 10, 0, 10, 10}, ""},
               {{0, 0, 0, 0}},
               "With no width there is no overlap: return all zero."},
              {"one above the other",
               {{0, 0, 10, 10, 0, 30, 10, 10}, ""},
               {{0, 0, 0, 0}},
               "A height of zero or less is a miss too."}},
};
