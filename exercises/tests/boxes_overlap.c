#include "checker/exercise.h"

typedef bool (*Answer)(Box, Box);

static Result call(Function function, const Input *input)
{
    const double *numbers = input->numbers;
    return (Result){{((Answer)function)(box_from(numbers), box_from(numbers + 4))}};
}

EXPORTED const Exercise boxes_overlap_exercise = {
    .solution = (Function)boxes_overlap,
    .call = call,
    .invent = random_boxes,
    .allows = boxes_have_area,
    .call_pattern = "boxes_overlap((Box){#, #, #, #}, (Box){#, #, #, #})",
    .result_pattern = "?",
    .cases = {{"corners one pixel in",
               {{0, 0, 10, 10, 9, 9, 10, 10}, ""},
               {{true}},
               "If it is none of the four misses, it is a hit."},
              {"a cross",
               {{4, 0, 2, 10, 0, 4, 10, 2}, ""},
               {{true}},
               "Compare edges. No corner of a cross is inside the other box."},
              {"far apart",
               {{0, 0, 10, 10, 50, 0, 10, 10}, ""},
               {{false}},
               "One way to miss is enough: join them with ||."},
              {"touching on the left",
               {{0, 0, 10, 20, 10, 0, 30, 40}, ""},
               {{false}},
               "Boxes that only touch miss: compare with <= or >=."},
              {"touching on the right",
               {{30, 0, 10, 20, 0, 0, 30, 40}, ""},
               {{false}},
               "Boxes that only touch miss: compare with <= or >=."},
              {"touching above",
               {{0, 0, 20, 10, 0, 10, 40, 30}, ""},
               {{false}},
               "Boxes that only touch miss: compare with <= or >=."},
              {"touching below",
               {{0, 30, 20, 10, 0, 0, 40, 30}, ""},
               {{false}},
               "Boxes that only touch miss: compare with <= or >=."}},
};
