// count_colour FILE.png pink|cyan|green|red|yellow|blue|dark|parchment|any: prints how many of a
// picture's pixels look like that.
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include <stb_image.h>

typedef enum Colour {
    PINK,
    CYAN,
    GREEN,
    RED,
    YELLOW,
    BLUE,
    DARK,
    PARCHMENT,
    ANY,
    COLOUR_COUNT
} Colour;

static Colour colour_named(const char *name)
{
    static const char *const names[] = {"pink", "cyan", "green",     "red", "yellow",
                                        "blue", "dark", "parchment", "any"};
    Colour colour = PINK;
    while (colour < COLOUR_COUNT && strcmp(names[colour], name) != 0)
        colour++;
    return colour;
}

static bool looks_like(Colour colour, int red, int green, int blue)
{
    switch (colour) {
    case PINK:
        return red > 120 && red * 10 > green * 12 && blue * 10 > green * 8 && red * 10 < green * 18;
    case CYAN:
        return red < 140 && green > 225 && blue > 205 && green > blue;
    case GREEN:
        return green > 195 && green > red + 75 && green > blue + 75;
    case RED:
        return red > 170 && red > 3 * green / 2 && red > 2 * blue;
    case YELLOW:
        return red > 240 && green > 210 && green < 235 && blue < 70;
    case BLUE:
        return red < 30 && green < 30 && blue > 90;
    case DARK:
        return red + green + blue < 190;
    case PARCHMENT:
        return red > 205 && red - green > 12 && red - green < 34 && green - blue > 36 &&
               green - blue < 62;
    default:
        return true;
    }
}

int main(int count, char **arguments)
{
    int width;
    int height;
    const Colour colour = count == 3 ? colour_named(arguments[2]) : COLOUR_COUNT;
    unsigned char *pixels =
        colour != COLOUR_COUNT ? stbi_load(arguments[1], &width, &height, NULL, 3) : NULL;
    if (!pixels) {
        fputs("usage: count_colour FILE.png pink|cyan|green|red|yellow|blue|dark|parchment|any\n",
              stderr);
        return 2;
    }
    int found = 0;
    for (const unsigned char *at = pixels; at < pixels + 3 * width * height; at += 3)
        found += looks_like(colour, at[0], at[1], at[2]);
    printf("%d\n", found);
    stbi_image_free(pixels);
    return 0;
}
