// For an admin, whose token belongs to no course: choosing one, and creating one.
import {getAll, path, send} from '../common/api.js';
import {h} from '../common/dom.js';
import {inTab} from '../common/storage.js';
import {action, card, field, heading, nothingYet, table} from '../common/widgets.js';
import {idInput} from './forms.js';

/** @returns {Promise<Course[]>} */
const getCourses = () => getAll('api/v1/courses');

export async function chosenCourse() {
    return (await getCourses()).find(({id}) => id === inTab.get('course'))?.id ?? '';
}

/** @param {string} id */
function open(id) {
    inTab.set('course', id);
    history.replaceState(null, '', '#/');
    location.reload();
}

/** @type {View} */
export async function coursesView() {
    const courses = await getCourses();
    const title = h('input', {required: true});
    const id = idInput();
    const outlet = h('div');
    const submit = action(outlet, async () => {
        if (courses.some(course => course.id === id.value)) {
            throw new Error(`There is already a course with the id ${id.value}.`);
        }
        await send('PUT', path`api/v1/courses/${id.value}`, {title: title.value});
        open(id.value);
    });
    const rows = courses.map(course =>
        [h('button', {class: 'link', click: () => open(course.id)}, course.title), course.id]);
    return {title: 'Courses', body: h('div', 'narrow', heading('Courses'),
        rows.length
            ? h('div', 'card', table(['Course', 'Id'], rows))
            : nothingYet('There are no courses yet.'),
        card('New course', h('form', {submit},
            h('div', 'fields', field('Title', title), field('Id', id, 'Short, such as cs-2027.')),
            h('button', 'primary', 'Create course'), outlet)))};
}
