/* Box2D's dynamic tree, used as its own contact manager uses it: each box has a roomy outline,
 * only boxes that leave theirs are looked up again, and near pairs are kept between ticks. */
#include <box2d/b2_dynamic_tree.h>

#include <vector>

extern "C" {
#include "contender.h"
}

namespace
{

struct Tree {
    b2DynamicTree tree;
    float meters_per_pixel, lead;
    std::vector<int32> proxies;
    std::vector<uint32_t> box_of_proxy;
    std::vector<uint8_t> moved;
    std::vector<Pair> near;
    uint32_t asking;

    b2AABB bounds(Box box) const
    {
        return {meters_per_pixel * b2Vec2(float(box.x), float(box.y)),
                meters_per_pixel * b2Vec2(float(box.x + box.w), float(box.y + box.h))};
    }

    bool QueryCallback(int32 proxy)
    {
        const uint32_t other = box_of_proxy[size_t(proxy)];
        if (!moved[other] || other < asking) {
            near.push_back({asking, other});
        }
        return true;
    }

    void renew_near_pairs()
    {
        size_t kept = 0;
        for (const Pair pair : near) {
            near[kept] = pair;
            kept += (moved[pair.a] | moved[pair.b]) == 0;
        }
        near.resize(kept);
        for (asking = 0; asking < proxies.size(); asking++) {
            if (moved[asking]) {
                tree.Query(this, tree.GetFatAABB(proxies[asking]));
            }
        }
    }
};

void *create(const Scene *scene, const double *setting)
{
    Tree *const self = new Tree;
    /* Its margin and its look ahead are constants, so they are tuned by choosing the units. */
    self->meters_per_pixel = b2_aabbExtension / float(setting[1]);
    self->lead = self->meters_per_pixel * float(setting[0]) / b2_aabbMultiplier;
    self->box_of_proxy.resize(2 * scene->count);
    for (uint32_t i = 0; i < scene->count; i++) {
        self->proxies.push_back(self->tree.CreateProxy(self->bounds(scene->boxes[i]), nullptr));
        self->box_of_proxy.at(size_t(self->proxies[i])) = i;
    }
    self->moved.assign(scene->count, 1);
    self->renew_near_pairs();
    return self;
}

void find_pairs(void *state, const Scene *scene, Found *found)
{
    Tree *const self = static_cast<Tree *>(state);
    for (size_t i = 0; i < scene->count; i++) {
        const b2Vec2 velocity(float(scene->velocities[i].x), float(scene->velocities[i].y));
        self->moved[i] = self->tree.MoveProxy(self->proxies[i], self->bounds(scene->boxes[i]),
                                              self->lead * velocity);
    }
    self->renew_near_pairs();
    for (const Pair pair : self->near) {
        found_add_if_hit(found, scene->boxes, pair.a, pair.b);
    }
}

void destroy(void *state)
{
    delete static_cast<Tree *>(state);
}

} // namespace

const Contender BOX2D_TREE = {
    "Box2D tree",
    100000,
    false,
    {{"ticks ahead", 5, {4, 8, 16, 32, 64}}, {"px margin", 5, {4, 8, 16, 32, 64}}},
    create,
    find_pairs,
    destroy,
};
